//! A screen reader cannot see into a canvas, so the page keeps a real element for every widget.
//! This sends the page egui's own AccessKit tree, and passes on what is done to those elements.

use bevy::{a11y::ActionRequest, platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{
        Context, OutputCommand, Rect,
        accesskit::{self, Action, Live, Node, NodeId, Role, Toggled, TreeId},
        text_edit::TextEditState,
    },
};
use serde::Serialize;

use crate::{
    platform::{self, Clipboard, PlatformMessage},
    screen::translations::Translations,
    third_party::bevy_egui::is_input_handled,
};

/// `web/page/mirror.js` has the same types.
#[derive(Serialize)]
struct Description<'a> {
    language: &'static str,
    title: String,
    /// The element that should have the keyboard's focus.
    focus: Option<String>,
    /// If that is a text field, the places of the letters at the two ends of its selection.
    selection: Option<[usize; 2]>,
    /// The top and the bottom of its caret, in the page's pixels.
    caret: Option<[i32; 2]>,
    elements: Vec<Element<'a>>,
}

#[derive(Serialize)]
struct Element<'a> {
    /// The id is sent as text, because JavaScript's numbers would round it.
    id: String,
    /// An ARIA role, or `text` or `textarea`.
    role: &'static str,
    name: &'a str,
    value: Option<&'a str>,
    description: Option<&'a str>,
    on: Option<bool>,
    disabled: bool,
    interactive: bool,
    live: bool,
    columns: Option<usize>,
    /// Left, top, width and height, in the page's pixels.
    place: Option<[i32; 4]>,
    children: Vec<Element<'a>>,
}

pub fn plugin(app: &mut App) {
    if platform::HAS_PAGE {
        use EguiPreUpdateSet::{BeginPass, ProcessInput};
        app.add_systems(PreUpdate, forward_actions.before(ProcessInput));
        app.add_systems(PreUpdate, enable_tree.after(ProcessInput).before(BeginPass));
        // While input waits, the page's focus and text are ahead of the game's, and must not be put back.
        app.add_systems(Last, (describe.run_if(is_input_handled), forward_copies));
    }
}

fn enable_tree(egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>) {
    let (mut context, mut input) = egui.into_inner();
    context.get_mut().enable_accesskit();
    // The page's focus is on the elements and never on the canvas, and egui must still show it.
    input.focused = true;
}

fn forward_actions(
    mut messages: MessageReader<PlatformMessage>,
    mut requests: MessageWriter<ActionRequest>,
) {
    for message in messages.read() {
        let (action, id) = match message {
            PlatformMessage::Clicked(id) => (Action::Click, id),
            PlatformMessage::Focused(id) => (Action::Focus, id),
            _ => continue,
        };
        if let Ok(id) = id.parse() {
            let target_tree = TreeId::ROOT;
            let target_node = NodeId(id);
            let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
            requests.write(ActionRequest(request));
        }
    }
}

/// The places of the letters at the two ends of the selection, if a text field has the focus.
fn selection(ctx: &Context) -> Option<[usize; 2]> {
    let state = TextEditState::load(ctx, ctx.memory(|memory| memory.focused())?)?;
    Some(state.cursor.char_range()?.sorted_cursors().map(|cursor| cursor.index.0))
}

/// bevy_egui has no clipboard in this build, so what a widget copies goes through the page.
fn forward_copies(output: Single<&EguiOutput, With<PrimaryEguiContext>>, mut clipboard: Clipboard) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            clipboard.copy(text);
        }
    }
}

fn describe(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    translations: Res<Translations>,
    mut sent: Local<String>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else {
        return Ok(());
    };
    let root = update.tree.as_ref().ok_or("egui always sends the whole tree")?.root;
    let find = |test: fn(&Node) -> bool| update.nodes.iter().find(|(_, node)| test(node));
    let modal = find(Node::is_modal).map(|(id, _)| *id);
    let cursor =
        find(|node| node.role() == Role::Grid).and_then(|(_, grid)| grid.active_descendant());
    let tree = Tree {
        nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        zoom: context.get_mut().zoom_factor().into(),
    };

    // With no widget focused, the keys go to the dialog or else to the board.
    let focus = Some(update.focus).filter(|&id| id != root).or(modal).or(cursor);
    let caret =
        output.platform_output.ime.and_then(|ime| tree.caret(update.focus, ime.cursor_rect));
    let description = serde_json::to_string(&Description {
        language: translations.language.code(),
        title: translations.get("title"),
        focus: focus.map(|id| id.0.to_string()),
        selection: selection(context.get_mut()),
        caret,
        elements: tree.elements(root, modal.is_some()),
    })?;
    if description != *sent {
        platform::mirror(&description);
        *sent = description;
    }
    Ok(())
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    zoom: f64,
}

impl<'a> Tree<'a> {
    /// The top and the bottom of a field's caret. One that has been scrolled out of view is at the field's edge.
    fn caret(&self, field: NodeId, caret: Rect) -> Option<[i32; 2]> {
        let bounds = self.nodes.get(&field)?.bounds()?;
        let in_page = |y| (f64::from(y).min(bounds.y1).max(bounds.y0) * self.zoom) as i32;
        Some([caret.top(), caret.bottom()].map(in_page))
    }

    /// The element for a node. A node with nothing to say is replaced by its children, and so is one
    /// that a modal dialog covers, unless it is there to be announced.
    fn elements(&self, id: NodeId, is_covered: bool) -> Vec<Element<'a>> {
        let Some(node) = self.nodes.get(&id) else {
            return Vec::new();
        };
        let is_covered = is_covered && !node.is_modal();
        let children =
            node.children().iter().flat_map(|&child| self.elements(child, is_covered)).collect();
        let live = node.live().is_some_and(|live| live != Live::Off);
        let name = node.label().or(node.value()).unwrap_or_default();
        if name.is_empty() || (is_covered && !live) {
            return children;
        }

        let interactive =
            node.supports_action(Action::Click) || node.supports_action(Action::Focus);
        let place = node.bounds().map(|rect| {
            [rect.x0, rect.y0, rect.width(), rect.height()]
                .map(|length| (length * self.zoom) as i32)
        });
        vec![Element {
            id: id.0.to_string(),
            role: aria_role(node.role(), interactive),
            name,
            value: node.label().and(node.value()),
            description: node.description(),
            on: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            interactive,
            live,
            columns: node.column_count(),
            place,
            children,
        }]
    }
}

fn aria_role(role: Role, interactive: bool) -> &'static str {
    match role {
        Role::Alert => "alert",
        Role::Application => "application",
        Role::CheckBox => "checkbox",
        Role::Dialog | Role::Window => "dialog",
        Role::Grid => "grid",
        Role::Group | Role::Pane => "group",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "text",
        Role::Link => "link",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Region => "region",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Status => "status",
        Role::TextInput => "textbox",
        Role::MultilineTextInput => "textarea",
        // egui's dropdown is a button that shows more buttons.
        _ if interactive => "button",
        _ => "text",
    }
}
