from dothall_page.archives import Archive
from dothall_page.features.reports.hooks import ReportHooks
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {"teaching": Archive((".",)), "classes": Archive((".class_connection", ".mark_keeper"))},
    hooks=ReportHooks,
)
