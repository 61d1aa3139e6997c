"""Debian's WordPress, with a post written in its own editor."""

import contextlib
import getpass
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from hosts.programs import free_port, running

PASSWORD = "only-for-this-test"
CONFIG = """<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', '127.0.0.1:{database}');
define('WP_HOME', '{address}');
define('WP_SITEURL', '{address}');
define('WP_DEFAULT_THEME', 'twentytwentythree');
define('DISABLE_WP_CRON', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('WP_ACCESSIBLE_HOSTS', 'localhost');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
"""
# WordPress embeds only from public addresses on the usual ports, with certificates that it knows.
LOOPBACK = """<?php
add_filter('http_request_host_is_external', fn($was, $host) => $host === 'localhost', 10, 2);
add_filter('http_allowed_safe_ports', fn() => [{port}]);
add_filter('http_request_args', fn($all) => ['sslcertificates' => '{authority}'] + $all);
add_filter('pre_wp_mail', '__return_true');
"""
INSTALL = f"""
define('WP_INSTALLING', true);
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('School', 'admin', 'admin@example.org', false, '', '{PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '{PASSWORD}', 'role' => 'author']);
update_option('show_avatars', 0);
// PHP's own server takes /wp-json/oembed/1.0/ for a file.
update_option('permalink_structure', '');
"""


@pytest.fixture
def blog(tmp_path_factory, deployed):
    folder, database, port = tmp_path_factory.mktemp("wordpress"), free_port(), free_port()
    root, address, log = folder / "www", f"http://127.0.0.1:{port}", folder / "log"
    ours = shutil.ignore_patterns(".htaccess", "wp-config.php")
    shutil.copytree("/usr/share/wordpress", root, ignore=ours)
    (root / "wp-config.php").write_text(CONFIG.format(database=database, address=address))
    (root / "wp-content/mu-plugins").mkdir()
    plugin = LOOPBACK.format(port=urlsplit(deployed.address).port, authority=deployed.authority)
    (root / "wp-content/mu-plugins/loopback.php").write_text(plugin)
    (folder / "start.sql").write_text("CREATE DATABASE blog;")
    own = "--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}"
    made = ["mariadb-install-db", *own, "--auth-root-authentication-method=normal"]
    subprocess.run(made, check=True, capture_output=True)
    mariadb = ["/usr/sbin/mariadbd", *own, f"--port={database}", "--bind-address=127.0.0.1"]
    mariadb += f"--socket={folder}/socket", f"--init-file={folder}/start.sql"
    php = ["php", "-S", f"127.0.0.1:{port}", "-t", root]
    with contextlib.ExitStack() as stack:
        stack.enter_context(running(mariadb, database, log))
        stack.enter_context(running(php, port, log, PHP_CLI_SERVER_WORKERS=4))
        subprocess.run(["php", "-r", INSTALL], cwd=root, check=True)
        yield address


@pytest.fixture
def people(new_child, trusting, deployed):
    teacher = new_child(trusting, viewport={"width": 1280, "height": 900})
    teacher.site = deployed.address
    return teacher, new_child(trusting)


def shared_by(teacher, field):
    teacher.open("?rival=strider#ariadne:5x5").do("more", "share", "choose=you")
    return teacher.page.locator(field).input_value()


def new_post(teacher, blog, user):
    page = teacher.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{blog}/wp-login.php?redirect_to=/wp-admin/post-new.php")
    expect(page.locator("#user_login")).to_be_focused()
    page.fill("#user_login", user)
    page.fill("#user_pass", PASSWORD)
    page.click("#wp-submit")
    page.get_by_role("button", name="Close dialog").click()
    page.get_by_label("Add title").fill("Maths on Friday")
    page.keyboard.press("Enter")
    return page


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def publish_and_play(teacher, pupil):
    page = teacher.page
    page.get_by_role("button", name="Publish", exact=True).click()
    page.locator(".editor-post-publish-panel").get_by_role(
        "button", name="Publish", exact=True
    ).click()
    address = page.get_by_role("link", name="View Post", exact=True).first.get_attribute("href")
    page.goto("about:blank")
    teacher.errors.clear()  # the editor's own

    pupil.page.route(re.compile(r"favicon|/themes/.*woff"), lambda route: route.fulfill(status=204))
    pupil.page.goto(address)
    frame = pupil.page.locator("iframe")
    frame.scroll_into_view_if_needed()
    pupil.frame = frame.element_handle().content_frame()
    pupil.ready().tap("b3", "c1", "a4", "b5", "b2", "e2")
    expect(pupil.line).to_contain_text("wins")
    assert min(frame.bounding_box()[side] for side in ("width", "height")) >= 450
    return frame


def test_the_snippet_plays_in_a_post(blog, people):
    teacher, pupil = people
    snippet = shared_by(teacher, "#snippet")
    page = new_post(teacher, blog, "admin")
    page.keyboard.type("/html")
    page.get_by_role("option", name="Custom HTML").click()
    page.get_by_placeholder("Write HTML").fill(snippet)
    assert publish_and_play(teacher, pupil).get_attribute("sandbox") is None


def test_pasting_the_link_is_enough_even_for_an_author_who_may_not_write_frames(blog, people):
    teacher, pupil = people
    link = shared_by(teacher, "#link")
    page = new_post(teacher, blog, "author")
    paste(page, link)
    expect(page.locator(".wp-block-embed iframe")).to_be_attached()
    assert publish_and_play(teacher, pupil).get_attribute("sandbox") == "allow-scripts"
