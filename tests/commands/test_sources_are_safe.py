import pytest

import main

TABLE = "stars,text\n5,the cat eats fish\n4,the dog eats meat\n1,the cat drinks milk\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "src.csv").write_text(TABLE, "utf-8")
    assert main.main(["export", str(tmp_path / "src.csv"), "-o", str(tmp_path / "s.lexiscope")]) == 0
    return str(tmp_path / "s.lexiscope")


def test_an_export_from_a_project_never_replaces_its_source(project, tmp_path, capsys):
    assert main.main(["export", project, "-o", str(tmp_path / "src.csv")]) == 2
    assert "one of the inputs" in capsys.readouterr().err
    assert (tmp_path / "src.csv").read_text("utf-8") == TABLE


def test_an_earlier_export_of_the_same_name_is_replaced(project, tmp_path):
    (tmp_path / "out").mkdir()
    for _ in range(2):
        assert main.main(["export", project, "-o", str(tmp_path / "out" / "src.csv")]) == 0
