import pytest

from main import main

ORDERS = """shop,year,text
north,2001,the courier was late today
north,2002,the driver was late today
north,2002,the soup was tasty today
south,2001,the courier was rude and the courier was late
south,2002,the rice was tasty again
south,2002,shipping was late
"""


@pytest.fixture(autouse=True)
def orders(in_a_scratch_folder, write):
    write("orders.csv", ORDERS)
    write("lists.txt", "delivery: courier, ship*\nfood：soup，rice\nDelivery: the driver\nprices: 1,000")


def test_lists_are_counted_in_all_and_by_group(export):
    header = export("orders.csv --lists lists.txt --what lists")[0]
    assert header == ["list", "documents", "share", "all_documents", "uses"]
    rows = export("orders.csv --lists lists.txt --what lists --group-by shop")[1:]
    assert [(name, group, documents, uses) for name, group, documents, _, _, uses in rows] == [
        ("delivery", "north", "2", "2"),
        ("delivery", "south", "2", "3"),
        ("food", "north", "1", "1"),
        ("food", "south", "1", "1"),
        ("prices", "north", "0", "0"),
        ("prices", "south", "0", "0"),
    ]
    assert float(rows[0][3]) == pytest.approx(2 / 3, abs=1e-3)


def test_a_file_that_is_no_list_is_refused_by_name(refusal, write):
    write("bad.txt", "courier, late")
    assert "bad.txt: the line “courier, late”" in refusal("orders.csv --lists bad.txt")
    assert "--lists" in refusal("orders.csv --what lists")


def test_a_rule_and_a_stop_list_work_as_people_write_them(vocabulary, write):
    write("couriers.txt", "快递员很客气。\n配送员来晚了。\n快递员找不到门。um, erm")
    write("rules.txt", "快递员 -> 配送员")
    write("stop.txt", "um, erm, like")
    words = vocabulary("couriers.txt --min-count 1 --rules rules.txt --stop-words stop.txt")
    assert words["配送员"] == 3
    assert not {"员", "um", "erm"} & set(words)


@pytest.mark.parametrize(
    "table",
    ["passages", "neighbours", "trends --group-by shop", "trends --group-by year --step 2", "network --word late"],
)
def test_a_name_gives_what_its_queries_give(export, table):
    line, queries = f"orders.csv --min-count 1 --lists lists.txt --what {table} --word", "courier | ship* | the driver"
    named, spelled_out = export(line, "delivery"), export(line, queries)
    assert len(named) > 1
    assert [[queries if cell == "delivery" else cell for cell in row] for row in named] == spelled_out


def test_a_project_keeps_the_lists_that_it_was_made_with(export):
    assert main(["export", "orders.csv", "--lists", "lists.txt", "-o", "kept.lexiscope"]) == 0
    assert [row[2] for row in export("kept.lexiscope --what passages --word FOOD")[1:]] == ["soup", "rice"]
    assert len(export("kept.lexiscope --what neighbours --word", "delivery - food")) > 1
    assert export("kept.lexiscope --what lists --group-by year --step 10")[1][:3] == ["delivery", "2000–2009", "4"]


def test_a_list_that_seems_to_subtract_is_refused(tmp_path, refusal):
    (tmp_path / "minus.txt").write_text("food: 好吃, -凉皮", encoding="utf-8")
    assert "“food”: The query “-凉皮” is not understood" in refusal("orders.csv --lists minus.txt --what lists")


def test_blanks_and_non_answers_are_not_in_the_base(write, export):
    write("survey.csv", "id,answer\n1,the courier was late\n2,\n3,n/a\n4,the food was good and hot\n")
    write("one.txt", "delivery: courier")
    assert export("survey.csv --column answer --lists one.txt --what lists")[1] == ["delivery", "1", "0.5", "2", "1"]
