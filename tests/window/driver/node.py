"""A widget, as assistive technology sees it."""

import functools
import re

import gi

from . import x11
from .waiting import TIMEOUT, settled, wait

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

Atspi.set_timeout(TIMEOUT * 1000, TIMEOUT * 1000)
# The bindings warn of each program that is still starting, and of each widget that has gone.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)

# One name for the roles that differ between versions of GTK and AT-SPI.
ROLES = {"push button": "button", "toggle button": "button", "text": "entry"}

# Half of all widgets are these, and a search need not ask them for children.
LEAVES = {"label", "image", "separator"}

# Without a compositor, GTK draws a border this wide round a window in place of its shadow.
WINDOW_BORDER = 5


# A role never changes, and every search asks it of every widget.
@functools.cache
def _get_role(accessible):
    role = accessible.get_role().value_nick.replace("-", " ")
    return ROLES.get(role, role)


def _matches(wanted, text):
    if isinstance(wanted, re.Pattern):
        return wanted.search(text) is not None
    return wanted == text


class Node:
    def __init__(self, accessible):
        self.accessible = accessible

    def __eq__(self, other):
        return isinstance(other, Node) and self.accessible == other.accessible

    def __hash__(self):
        return hash(self.accessible)

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def name(self):
        return self.accessible.get_name() or self._menu_item_label()

    def _menu_item_label(self):
        # GTK 4.22 gives its menu items no name, so a screen reader follows them to their label.
        if self.role.endswith("menu item"):
            for relation in self.accessible.get_relation_set():
                if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY:
                    return Node(relation.get_target(0)).text
        return ""

    @property
    def description(self):
        return self.accessible.get_description() or ""

    @property
    def role(self):
        """Such as "button", "entry", "label", "list item", "menu item" or "page tab"."""
        return _get_role(self.accessible)

    @property
    def text(self):
        """What an entry holds, or a label shows."""
        length = Atspi.Text.get_character_count(self.accessible)
        return Atspi.Text.get_text(self.accessible, 0, length)

    @text.setter
    def text(self, text):
        Atspi.EditableText.set_text_contents(self.accessible, text)

    @property
    def selected_text(self):
        if Atspi.Text.get_n_selections(self.accessible) < 1:
            return ""
        selection = Atspi.Text.get_selection(self.accessible, 0)
        return self.text[selection.start_offset:selection.end_offset]

    @property
    def states(self):
        """A set of names, such as "focused", "focusable", "sensitive", "selected", "pressed"."""
        return {state.value_nick for state in self.accessible.get_state_set().get_states()}

    @property
    def box(self):
        """The content box, without padding, within the window."""
        if "Component" not in self.accessible.get_interfaces():
            return x11.Box(0, 0, 0, 0)
        box = Atspi.Component.get_extents(self.accessible, Atspi.CoordType.WINDOW)
        return x11.Box(box.x, box.y, box.width, box.height)

    @property
    def showing(self):
        """GTK 4.8 says so too of a page of an AdwViewStack that was showing earlier."""
        box = self.box
        return box.width > 0 and box.height > 0

    @property
    def parent(self):
        parent = self.accessible.get_parent()
        return Node(parent) if parent else None

    @property
    def children(self):
        count = 0 if self.role in LEAVES else self.accessible.get_child_count()
        children = (self.accessible.get_child_at_index(i) for i in range(count))
        return [Node(child) for child in children if child]

    def ancestor(self, role):
        node = self.parent
        while node.role != role:
            node = node.parent
        return node

    def walk(self):
        """This node and all below it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def _search(self, name, role):
        return (node for node in self.walk()
                if (role is None or role == node.role)
                and (name is None or _matches(name, node.name)) and node.showing)

    def find(self, name=None, role=None):
        """Waits for a showing node. The name is exact, or a compiled regular expression."""
        return wait(f"{role or 'anything'} named {name!r}",
                    lambda: next(self._search(name, role), None))

    def find_all(self, name=None, role=None):
        """The nodes that match now; it does not wait for any."""
        return wait("a steady tree", lambda: [list(self._search(name, role))])[0]

    def wait_gone(self, name=None, role=None):
        wait(f"{role or 'anything'} named {name!r} to go", lambda: not self.find_all(name, role))

    def wait_text(self, text):
        wait(f"{self} to hold {text!r}", lambda: _matches(text, self.text))

    def wait_focus(self):
        wait(f"the focus on {self}", lambda: any("focused" in n.states for n in self.walk()))

    def labels(self):
        """The text of every showing label at or below this node."""
        return [label.text for label in self.find_all(role="label")]

    def dump(self):
        """The tree below this node, as text."""
        def lines(node, depth):
            line = f"{'  ' * depth}{node.role} {node.name!r} {tuple(node.box)}\n"
            return line + "".join(lines(child, depth + 1) for child in node.children)

        return wait("a steady tree", lambda: lines(self, 0))

    def screen_box(self):
        """Where this node is on the screen, once it has stopped moving."""
        return settled(f"{self} to be on the screen", self._locate)

    def _locate(self):
        # AT-SPI knows nothing of the screen, nor on GTK 4.8 of where a popover is, so find the X
        # window that has the size of an ancestor.
        surfaces = [box for window in reversed(x11.windows()) if (box := x11.geometry(window))]
        own, node = self.box, self
        while node.role != "application":
            box, parent = node.box, node.parent
            is_window = parent.role == "application"
            for surface in surfaces:
                dx, dy = (surface.width - box.width) // 2, (surface.height - box.height) // 2
                if dx == dy == 0 or (is_window and dx == dy == WINDOW_BORDER):
                    if is_window or len(surfaces) > 1:
                        return own._replace(x=surface.x + dx + own.x - box.x,
                                            y=surface.y + dy + own.y - box.y)
            node = parent
        return None

    def hover(self, x=None, y=None):
        """Moves the pointer to the middle of this node, or to a point within it."""
        box = self.screen_box()
        x = box.x + (box.width // 2 if x is None else x)
        y = box.y + (box.height // 2 if y is None else y)
        # GTK shows a tooltip, and aims a click in a popover, by motion after the pointer has
        # entered. It merges moves that arrive together, so it must answer between the two.
        x11.xdotool("mousemove", x + 1, y)
        self.screen_box()
        x11.xdotool("mousemove", x, y)

    def click(self, button=1, x=None, y=None):
        """Clicks with the real pointer; button 3 is the right one."""
        self.hover(x, y)
        x11.xdotool("click", button)

    def long_press(self, until):
        """Holds the button down until the function `until` returns a true value."""
        self.hover()
        x11.xdotool("mousedown", 1)
        try:
            wait(f"a long press on {self} to act", until)
        finally:
            x11.xdotool("mouseup", 1)

    def scroll(self, notches):
        """Turns the wheel over this node: down if positive, up if negative."""
        self.hover()
        x11.xdotool("click", "--repeat", abs(notches), "--delay", 20, 5 if notches > 0 else 4)

    def activate(self):
        """Does the default action as a screen reader would, even if scrolled out of sight."""
        Atspi.Action.do_action(self.accessible, 0)


def desktop():
    return Node(Atspi.get_desktop(0))
