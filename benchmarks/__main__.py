import compileall
import os
import tempfile
from itertools import chain
from pathlib import Path

from benchmarks import bench, engine_and_saves, looking_back, screens, worst_cases
from benchmarks.campaigns import generate, repeat
from benchmarks.figures import HEADING

# An installed program, and so the bare app's Textual, starts from bytecode.
for package in ("engine", "saves", "tui", "benchmarks"):
    compileall.compile_dir(package, quiet=1)

with tempfile.TemporaryDirectory() as temporary:
    home = Path(temporary)
    os.environ |= {"XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(home / "config")}
    folders = {
        "small": generate(home / "small", 500),
        "large": generate(home / "large", 50_000),
        "long": generate(home / "long", 5_000, per_session=5_000),
        "crowd": generate(home / "crowd", 1_000, roster=500),
    }
    years = folders | {"huge": repeat(home / "huge", folders["large"], 10)}
    print(HEADING)
    for figure in chain(
        looking_back.whole_export(years),
        engine_and_saves.odds(),
        looking_back.players_screens(years),
        looking_back.one_session(years),
        looking_back.searching(years),
        worst_cases.previews(years, home),
        worst_cases.keys_during_long_work(folders["large"], home),
        worst_cases.six_seats(home),
        screens.starts(folders),
        screens.keys(folders),
        bench.at_the_keyboard(home),
        screens.watching(folders["large"]),
        engine_and_saves.saving(folders["small"], folders["large"]),
        looking_back.without_the_cache(folders["large"]),
    ):
        print(figure.row(), flush=True)
