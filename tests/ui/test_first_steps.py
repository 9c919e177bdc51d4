from driving import User

from ui.tour.first_steps import STEPS
from ui.tour.stage import TargetOutline


def test_each_step_shows_what_it_speaks_of_and_leaves_the_users_work_alone(user, desk, dialogs):
    work = user.workspace.work
    user.menu("startTour")
    tourist = User(desk.windows[-1], dialogs)
    tourist.window.resize(1280, 690)
    tourist.wait()
    assert tourist.picture.unlabelled == 0
    for step in STEPS:
        panes = tourist.window.panes
        assert step.title in tourist["tourTitle"].text()
        assert panes.views.key == step.stage.view
        assert panes.view.figure()
        assert all(tourist[name].isVisible() for name in step.stage.targets)
        assert sum(outline.isVisible() for outline in tourist.window.findChildren(TargetOutline)) == len(
            step.stage.targets
        )
        assert tourist.window.height() == 690
        tourist["tourNext"].click()
        tourist.wait()
    assert {"matrixTable", "windowSpin", "exportButton"} <= {name for step in STEPS for name in step.stage.targets}
    assert tourist["matrixKind"].currentData() == "vectors"
    assert not tourist["tourNext"].isEnabled()
    assert user.workspace.work is work
