from dothall_page.routing.route import ForTeachers, FromGames, Route


class TeachersRoute(ForTeachers, FromGames):
    pass


class BackupRoute(ForTeachers):
    @property
    def parent(self) -> Route:
        return TeachersRoute()
