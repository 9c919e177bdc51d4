"""The list that opens when a cluster is clicked."""

from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget, QWidgetAction

from core.language import tr
from core.views.map.scene import Cluster, MapChoice, Scene
from ui.state.workspace import Workspace
from ui.widgets import literal, named, shortened

_ROWS_SHOWN = 16


def members_menu(parent: QWidget, workspace: Workspace, scene: Scene, cluster: Cluster) -> QMenu:
    menu = QMenu(literal(shortened(cluster.title)), parent)
    members = named(QListWidget(), "clusterMembers", tr("The members of this cluster"))
    members.setUniformItemSizes(True)
    members.setFrameShape(QListWidget.Shape.NoFrame)
    members.addItems([shortened(name) for name in scene.names(cluster.items)])
    members.setFixedHeight(min(members.count(), _ROWS_SHOWN) * members.sizeHintForRow(0) + 4)

    def select(entry: QListWidgetItem) -> None:
        workspace.selector.select_item(int(cluster.items[members.row(entry)]), scene.model)

    members.itemClicked.connect(select)
    members.itemActivated.connect(select)
    holder = QWidgetAction(menu)
    holder.setDefaultWidget(members)
    menu.addAction(holder)
    menu.setActiveAction(holder)
    words = tuple(scene.model.words.gather(cluster.items[cluster.items < len(scene.model.words)]))
    if len(words) > 1:
        menu.addSeparator()
        menu.addAction(tr("Show only these words"), lambda: workspace.choices.choose(MapChoice, only=words, focus=""))
    return menu
