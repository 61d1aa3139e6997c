from dothall_page.routing import ForTeachers


class TeachersRoute(ForTeachers):
    back_to = "games"


class BackupRoute(ForTeachers):
    back_to = "teachers"
