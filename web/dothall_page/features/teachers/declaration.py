from dothall_page.archives import Archive
from dothall_page.features.teachers.hooks import TeacherHooks
from dothall_page.routing import Feature

FEATURE = Feature(__name__, {"teaching": Archive((".",))}, hooks=TeacherHooks)
