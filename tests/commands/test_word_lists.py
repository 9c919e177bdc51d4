import pytest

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
