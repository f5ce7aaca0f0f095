"""Usage: list-files.py PACKAGE...

Lists, relative to /usr, the files of these installed Debian packages and of all that they need.
"""

import os
import re
import subprocess
import sys

UNDER_USR = re.compile(r"/(?:usr/|(?=s?bin/|lib(?:64)?/))(.+)")
LARGE_AND_UNUSED = re.compile(
    r"share/(doc|man|info|gir-1\.0|lintian)/|.*/(dri/|libLLVM|libz3|libicu\w+\.a$)|.*lto-dump")


def query(*arguments):
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()


def names(field):
    return re.findall(r"(?:^|[,|]) *([a-z0-9][\w.+-]*)", field)


def with_dependencies(packages):
    needs, provider = {}, {}
    fields = "${db:Status-Status};${Package};${Provides};${Pre-Depends},${Depends}\n"
    for line in query("-Wf", fields):
        status, name, provides, depends = line.split(";")
        if status == "installed":
            needs[name] = depends.split(",")
            provider = dict.fromkeys(names(provides), name) | provider | {name: name}

    if missing := set(packages) - set(needs):
        sys.exit(f"Install these first: {' '.join(sorted(missing))}")

    found, pending = set(), list(packages)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            for alternatives in needs[name]:
                pending += [provider[n] for n in names(alternatives) if n in provider][:1]
    return found


matches = map(UNDER_USR.match, query("-L", *with_dependencies(sys.argv[1:])))
for path in sorted({match[1] for match in matches if match}):
    if not LARGE_AND_UNUSED.match(path) and os.path.lexists(f"/usr/{path}"):
        print(path)
