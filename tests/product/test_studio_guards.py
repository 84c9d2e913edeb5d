"""What the studio refuses, asked by a client of the server that each test starts."""

import contextlib
import http.client
import io
import os
import re
import select
import shutil
import socket
import ssl
import subprocess
import time
import zipfile

import pytest
from press import PROGRAM, ROOT, contents, tool
from studio import Client, project, setting, started, studio

MIB = 1 << 20
IMPORT = "api/projects/import?name=a.zip"


@pytest.fixture
def door(tmp_path):
    with studio(tmp_path, "--shared") as client:
        yield client


def only_workspace(folder):
    (workspace,) = (folder / "workspaces").iterdir()
    return workspace


def test_the_key_the_host_and_the_origin_must_fit(tmp_path):
    with studio(tmp_path) as client:
        key = client.place.path.strip("/")
        assert re.fullmatch("[0-9a-f]{32}", key)
        for wrong in ("", key[:-1], key + "0", "0" * 32, f"w/{key}"):
            assert "key" in client.get(f"/{wrong}/api/home", status=403).error
        assert client.get(f"/{key}", status=303).headers["Location"] == f"{key}/"
        client.get("api/home", status=403, headers={"Host": "other.example", "Origin": None})
        client.get("api/home", headers={"Host": "localhost:1", "Origin": None})
        body = {"starter": "book"}
        for origin in (None, "null", "http://other.example", "http://127.0.0.1:1"):
            client.post("api/projects", body, status=403, headers={"Origin": origin})
        client.post("api/projects", body, status=403, headers={"Sec-Fetch-Site": "same-site"})
        client.delete("api/workspace", status=403)
        assert contents(tmp_path) == {}
        client.post("api/projects", body, headers={"Origin": None, "Sec-Fetch-Site": "same-origin"})


def test_users_files_never_run_and_nothing_outside_is_reached(tmp_path):
    inside = tmp_path / "inside"
    (inside / "out").mkdir(parents=True)
    (tmp_path / "secret.ini").write_text("; hidden words")
    for name in ("link.ini", "out/link.pdf"):
        (inside / name).symlink_to(tmp_path / "secret.ini")
    (inside / "up").symlink_to(tmp_path)
    (inside / "a.ini").write_text("[text]\nfile = ../secret.ini\n[text]\nfile = link.ini\n")
    (inside / "out" / "a.svg").write_text("<svg><script/></svg>")
    with studio(inside) as client:
        path = project("a")
        headers = client.get(f"{path}/out/a.svg").headers
        assert headers["Content-Disposition"].startswith("attachment")
        assert headers["Content-Security-Policy"].startswith("sandbox")
        headers = client.get("fonts/source-sans/SourceSans3-Bold.ttf").headers
        assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert (headers["X-Frame-Options"], headers["Referrer-Policy"]) == ("DENY", "no-referrer")

        assert [entry["id"] for entry in client.get("api/home").json["projects"]] == ["a"]
        for identifier in ("link", "../secret", "up/secret", str(tmp_path / "secret"), "a\0"):
            client.get(project(identifier) + "/layout", status=404)
        for name in ("link.pdf", "../../secret.ini", "..%2F..%2Fsecret.ini", "../a.ini"):
            client.get(f"{path}/out/{name}", status=404)
        client.get("fonts/../src/player/index.html", status=404)
        assert zipfile.ZipFile(io.BytesIO(client.get(f"{path}/project.zip").body)).namelist() == [
            "a.ini"
        ]
        assert client.put(f"{path}/files/..%2Fx.txt", b"x").json["name"] == "x.txt"
        assert client.put(f"{path}/files/link.ini", b"x").json["name"] == "link-2.ini"
    assert sorted(os.listdir(tmp_path)) == ["inside", "secret.ini"]
    assert (tmp_path / "secret.ini").read_text() == "; hidden words"


def test_bodies_that_are_not_plain_json_are_refused(door):
    client = door.workspace()
    deep = b'{"a":' + b"[" * 30000 + b"]" * 30000 + b"}"
    for body in (b"", b"[]", b"{", b"{}{}", b'{"a":"\\ud800\\u0041"}', b'{"a":"\\u0000"}', deep):
        client.post("api/projects", body, status=400)
    client.post("api/projects", {"starter": 3}, status=422)
    client.post("api/projects", {"starter": "../layouts/book"}, status=422)
    client.edit(client.create(), 3, status=422)


def zipped(*entries):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries:
            archive.writestr(name, data)
    return packed.getvalue()


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_bad_zips_are_refused_and_leave_nothing(door, tmp_path):
    client, layout = door.workspace(), ("a.ini", "[book]\n")
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    before = contents(tmp_path)
    for entries, words in [
        ([("../x", "")], "leads out"),
        ([(str(tmp_path / "x"), "")], "leads out"),
        ([("..\\x", "")], "leads out"),
        ([(link, "..")], "is a link"),
        ([layout], "twice"),
        ([("d/" * 11 + "x", "")], "deep"),
        ([("x", bytes(65 * MIB))], "64 MB"),
        ([(f"{i}", "") for i in range(2000)], "2000 files"),
    ]:
        assert words in client.post(IMPORT, zipped(layout, *entries), status=422).error
    assert "no layout" in client.post(IMPORT, zipped(("x", "")), status=422).error
    for body in (b"", b"junk"):
        assert "not a whole zip" in client.post(IMPORT, body, status=422).error
    assert contents(tmp_path) == before
    from_a_mac = zipped(("f/a.ini", ""), ("__MACOSX/f/._a.ini", ""), ("f/.DS_Store", ""))
    assert client.post(IMPORT, from_a_mac).json == {"id": "a/a"}


def test_a_zip_from_windows_keeps_its_accents(door):
    client = door.workspace()
    packed = zipped(("a.ini", ""), ("Zo_.csv", "Ada")).replace(b"Zo_", "Zoë".encode("cp437"))
    path = project(client.post(IMPORT, packed).json["id"])
    assert [file["name"] for file in client.get(f"{path}/files").json["files"]] == ["Zoë.csv"]


def test_workspaces_are_private_and_outlive_a_restart(tmp_path):
    with studio(tmp_path, "--shared") as door:
        first, second = door.workspace(), door.workspace()
        path = first.create(name="a")
        assert door.get("api/home").json["door"]
        door.post("api/projects", {"starter": "book"}, status=403)
        second.get(f"{path}/layout", status=404)
        second.post("api/quit", status=403)
        second.post("api/workspaces", status=403)
        (layout,) = tmp_path.glob("workspaces/*/a/a.ini")
        second.post("api/projects", {"copy": f"../{layout.parts[-3]}/a/a"}, status=404)
        assert str(tmp_path).encode() not in first.get("api/home").body
        assert layout.parts[-3] not in first.base
        second.delete("api/workspace")
    assert (tmp_path / "key").stat().st_mode & 0o077 == 0
    with studio(tmp_path, "--shared") as again:
        assert again.place.path == door.place.path
        again.below(second.place.path).get("api/home", status=404)
        again.below(first.place.path).get(f"{path}/layout")
        (only_workspace(tmp_path) / ".format").write_text("2\n")
        assert "newer" in again.below(first.place.path).get("api/home", status=409).error


def test_a_workspace_has_limits(door, tmp_path):
    client = door.workspace()
    path, folder = client.create(), only_workspace(tmp_path)
    assert "32" in client.put(f"{path}/files/x", bytes(32 * MIB + 1), status=413).error
    with open(folder / "large", "wb") as large:
        large.truncate(499 * MIB)
    assert "500 MB" in client.put(f"{path}/files/x", bytes(MIB), status=507).error
    for number in range(99):
        (folder / f"{number}.ini").touch()
    assert "100 projects" in client.post("api/projects", {"starter": "book"}, status=507).error
    client.edit(path, setting("book", "title", "Still mine"))


def test_only_abandoned_empty_workspaces_give_way(door, tmp_path):
    used = door.workspace()
    used.create()
    os.utime(only_workspace(tmp_path), (0, 0))
    for number in range(499):
        (tmp_path / "workspaces" / str(number)).mkdir()
    assert "500 workspaces" in door.post("api/workspaces", status=507).error
    os.utime(tmp_path / "workspaces" / "7", (0, 0))
    door.workspace()
    assert len(used.get("api/home").json["projects"]) == 1


def test_surplus_connections_are_closed_and_a_trickle_is_cut_off(door):
    with contextlib.ExitStack() as stack:
        place = ("127.0.0.1", door.place.port)
        slow, *_, surplus = [
            stack.enter_context(socket.create_connection(place)) for _ in range(601)
        ]
        surplus.settimeout(10)
        assert surplus.recv(1) == b""
        slow.sendall(b"GET /")
        for _ in range(40):
            if select.select([slow], [], [], 1)[0]:
                break
            slow.sendall(b"a")
        else:
            pytest.fail("the slow client is still connected")
    time.sleep(0.5)
    door.get("api/home")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_the_documented_proxy_works_over_tls(tmp_path):
    inner, outer = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
    certificate = tmp_path / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    tool("openssl", *request.split(), "-keyout", tmp_path / "privkey.pem", "-out", certificate)
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/sharing.md").read_text(), re.DOTALL)[1]
    site = site.replace("443", outer, 1).replace("127.0.0.1:7827", inner)
    site = site.replace("/etc/ssl/starpress", str(tmp_path))
    kinds = "client_body proxy fastcgi uwsgi scgi".split()
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {site} }}"
    )

    class SecureClient(Client):
        def connect(self):
            trust = ssl.create_default_context(cafile=certificate)
            return http.client.HTTPSConnection(outer, context=trust, timeout=60)

    flags = ["--shared", "--listen", inner, "--address", f"https://{outer}"]
    nginx = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with started(PROGRAM, "studio", tmp_path / "s", *flags) as direct:
        with subprocess.Popen(nginx) as proxy:
            try:
                while not (tmp_path / "pid").exists() and proxy.poll() is None:
                    time.sleep(0.05)
                client = SecureClient(direct.base).workspace()
                path = client.create(name="Año 1")
                client.edit(path, setting("book", "title", "Through TLS"))
                client.put(f"{path}/files/x.png", bytes(2 * MIB))
                assert "32" in client.put(f"{path}/files/x", bytes(33 * MIB), status=413).error
                client.delete(path, status=403, headers={"Origin": f"http://{outer}"})
                assert "Through TLS" in client.get(f"{path}/layout").json["text"]
            finally:
                proxy.terminate()
