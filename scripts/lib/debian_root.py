"""A minimal Debian of this machine's release, with one ordinary user who may use sudo."""

import os
import shutil
from pathlib import Path

from workspace import Workspace, run

USER = "newcomer"


class DebianRoot:
    def __init__(self, workspace: Workspace, name: str) -> None:
        base = workspace.folder / "debian"
        if not base.exists():
            release = run("sh", "-c", ". /etc/os-release && echo $VERSION_CODENAME").strip()
            unfinished = workspace.fresh("debian-unfinished")
            run("debootstrap", "--variant=minbase", "--include=sudo,git,ca-certificates", release, unfinished)
            unfinished.rename(base)
        self.folder = workspace.fresh(name)
        self.home = self.folder / "home" / USER
        run("cp", "--archive", base, self.folder)
        run("useradd", "--root", self.folder, "--create-home", USER)
        (self.folder / "etc/sudoers.d" / USER).write_text(f"{USER} ALL=(ALL) NOPASSWD: ALL\n")
        (self.folder / "etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
        (self.folder / "etc/apt/apt.conf.d/answers").write_text('APT::Get::Assume-Yes "true";\n')
        # Nothing that gets installed may start a service.
        self.write_program("usr/sbin/policy-rc.d", "exit 101")
        for file in ["etc/hosts", "etc/resolv.conf"]:
            shutil.copy(Path("/") / file, self.folder / file)

        self.variables = [f"HOME=/home/{USER}", "PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8"]
        if jobs := os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL"):
            self.variables.append(f"CMAKE_BUILD_PARALLEL_LEVEL={jobs}")
        if certificates := os.environ.get("NODE_EXTRA_CA_CERTS"):
            shutil.copyfile(certificates, self.folder / "etc/ssl/extra.pem")
            self.variables.append("NODE_EXTRA_CA_CERTS=/etc/ssl/extra.pem")

    def write_program(self, name: str, script: str) -> None:
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def give(self, file: Path, name: str) -> None:
        """Copies a file or a folder to the user's home."""
        run("cp", "--recursive", file, self.home / name)
        run("chown", "--recursive", "--reference", self.home, self.home / name)

    def type(self, commands: str, status: int = 0) -> str:
        """Runs shell commands as the user, from their home. The mount of /proc and every process end with them."""
        return run("unshare", "--pid", "--kill-child", f"--mount-proc={self.folder / 'proc'}",
                   "chroot", f"--userspec={USER}", self.folder, "env", "--ignore-environment", *self.variables,
                   "bash", "-e", "-c", f"cd\n{commands}", status=status)

    def installed(self) -> set[str]:
        return set(self.type("dpkg-query --show --showformat='${Package}\\n'").split())
