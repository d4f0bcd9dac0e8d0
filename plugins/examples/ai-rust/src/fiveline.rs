//! Joins `Bot` to Fiveline's C interface, <fiveline/plugin.h>, and holds all the unsafe code.
#![allow(dead_code)] // it offers more than a small AI uses

use crate::{Bot, DESCRIPTION, DETERMINISTIC, ID, NAME};
use std::ffi::{c_void, CStr};
use std::mem::size_of;
use std::os::raw::c_char;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::ptr::{null, null_mut};
use std::time::Duration;

pub const SCORE_LIMIT: i32 = 10000;

/// x runs right and y runs down, from 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Black = 1,
    White = 2,
}

impl Color {
    pub fn other(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Legal,
    Win,
    Illegal,
    /// Renju's, which loses.
    Foul,
}

/// What a search has found, as the side to move sees it.
#[derive(Default)]
pub struct Thought {
    /// Best play, starting with the move.
    pub line: Vec<Point>,
    /// The chance of winning is about 1 / (1 + exp(-score / 200)).
    pub score: i32,
    /// n > 0: a win in n stones, counting both sides'; n < 0: a loss.
    pub win_in: i32,
    pub depth: i32,
    pub nodes: u64,
}

pub struct Position<'a> {
    request: &'a Request,
    referee: &'a Referee,
}

impl Position<'_> {
    pub fn size(&self) -> i32 {
        self.request.size
    }

    pub fn to_move(&self) -> Color {
        [Color::Black, Color::White][self.request.to_move as usize - 1]
    }

    /// `cells()[y * size + x]` is 0 if empty, or else a `Color`.
    pub fn cells(&self) -> &[u8] {
        unsafe { std::slice::from_raw_parts(self.request.cells, self.size().pow(2) as usize) }
    }

    /// None if the point is empty or off the board.
    pub fn stone(&self, x: i32, y: i32) -> Option<Color> {
        let range = 0..self.size();
        if !range.contains(&x) || !range.contains(&y) {
            return None;
        }
        let cell = self.cells()[(y * self.size() + x) as usize];
        [None, Some(Color::Black), Some(Color::White)][cell as usize]
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> + '_ {
        let size = self.size();
        (0..size * size)
            .filter(|&i| self.cells()[i as usize] == 0)
            .map(move |i| Point { x: i % size, y: i / size })
    }

    /// What a stone there would do, under the game's rule.
    pub fn judge(&self, point: Point, color: Color) -> Verdict {
        self.judge_on(self.cells(), point, color)
    }

    /// The same on another board of this size, such as one in your search.
    pub fn judge_on(&self, cells: &[u8], point: Point, color: Color) -> Verdict {
        assert_eq!(cells.len(), self.cells().len());
        let (rule, size) = (self.request.rule, self.size());
        match unsafe { (self.referee.judge)(rule, size, cells.as_ptr(), point, color as i32) } {
            0 => Verdict::Legal,
            1 => Verdict::Win,
            2 => Verdict::Illegal,
            _ => Verdict::Foul,
        }
    }

    pub fn seed(&self) -> u64 {
        self.request.seed
    }

    pub fn turn_time(&self) -> Duration {
        Duration::from_millis(self.request.turn_time_ms.into())
    }

    pub fn should_stop(&self) -> bool {
        unsafe { (self.request.should_stop)(self.request) != 0 }
    }
}

#[repr(C)]
struct Host {
    struct_size: u32,
    abi_version: u32,
    host_data: *mut c_void,
    plugin_folder: *const c_char,
    assets_folder: *const c_char,
    max_memory: u64,
    log: unsafe extern "C" fn(*const Host, *const c_char),
    get_extension: unsafe extern "C" fn(*const Host, *const c_char) -> *const c_void,
}

#[repr(C)]
struct Request {
    struct_size: u32,
    rule: u32,
    size: i32,
    to_move: i32,
    cells: *const u8,
    stones: *const c_void,
    stone_count: u32,
    order_known: u32,
    turn_time_ms: u32,
    match_time_ms: u32,
    seed: u64,
    host_data: *mut c_void,
    should_stop: unsafe extern "C" fn(*const Request) -> i32,
}

#[repr(C)]
struct Report {
    struct_size: u32,
    score: i32,
    win_in: i32,
    depth: i32,
    nodes: u64,
    line: *const Point,
    line_length: u32,
    reserved: u32,
}

type ReportFn = unsafe extern "C" fn(*mut c_void, *const Report);

#[repr(C)]
struct Referee {
    struct_size: u32,
    reserved: u32,
    judge: unsafe extern "C" fn(u32, i32, *const u8, Point, i32) -> i32,
}

#[repr(C)]
struct Reporter {
    struct_size: u32,
    reserved: u32,
    report: unsafe extern "C" fn(*const Request, *const Report),
}

#[repr(C)]
struct Analysis {
    struct_size: u32,
    reserved: u32,
    analyze: unsafe extern "C" fn(*mut Instance, *const Request, ReportFn, *mut c_void) -> i32,
}

#[repr(C)]
struct Ai {
    struct_size: u32,
    rank: i32,
    id: *const u8,
    name: *const u8,
    description: *const u8,
    sizes: u32,
    rules: u32,
    flags: u32,
    reserved: u32,
    create: unsafe extern "C" fn(*const Host) -> *mut Instance,
    destroy: unsafe extern "C" fn(*mut Instance),
    choose_move: unsafe extern "C" fn(*mut Instance, *const Request, *mut Point) -> i32,
    get_extension: unsafe extern "C" fn(*const c_char) -> *const c_void,
}

#[repr(C)]
pub struct Plugin {
    struct_size: u32,
    abi_version: u32,
    ai_count: u32,
    theme_count: u32,
    ais: &'static [&'static Ai; 1],
    themes: *const c_void,
    get_extension: *const c_void,
}

// Their pointers are to constants.
unsafe impl Sync for Ai {}
unsafe impl Sync for Plugin {}

const OK: i32 = 0;
const FAILED: i32 = 1;

struct Instance {
    bot: Bot,
    referee: *const Referee,
    reporter: *const Reporter,
}

unsafe extern "C" fn create(host: *const Host) -> *mut Instance {
    if (host.cast::<u32>().read() as usize) < size_of::<Host>() {
        return null_mut(); // a Fiveline too old to have extensions
    }
    let extension = |name: &str| ((*host).get_extension)(host, name.as_ptr().cast());
    let referee: *const Referee = extension("fiveline.referee/1\0").cast();
    let reporter = extension("fiveline.reporter/1\0").cast();
    match catch_unwind(Bot::default) {
        Ok(bot) if !referee.is_null() => {
            Box::into_raw(Box::new(Instance { bot, referee, reporter }))
        }
        _ => null_mut(),
    }
}

unsafe extern "C" fn destroy(instance: *mut Instance) {
    drop(Box::from_raw(instance));
}

/// None after a panic, which must not cross into C. --log shows its message.
unsafe fn think(instance: *mut Instance, request: *const Request) -> Option<Thought> {
    let instance = &mut *instance;
    let position = Position { request: &*request, referee: &*instance.referee };
    let thought = catch_unwind(AssertUnwindSafe(|| instance.bot.think(&position)));
    thought.ok().filter(|thought| !thought.line.is_empty())
}

fn report_of(thought: &Thought) -> Report {
    Report {
        struct_size: size_of::<Report>() as u32,
        score: thought.score,
        win_in: thought.win_in,
        depth: thought.depth,
        nodes: thought.nodes,
        line: thought.line.as_ptr(),
        line_length: thought.line.len() as u32,
        reserved: 0,
    }
}

unsafe extern "C" fn choose_move(
    instance: *mut Instance,
    request: *const Request,
    point: *mut Point,
) -> i32 {
    think(instance, request).map_or(FAILED, |thought| {
        *point = thought.line[0];
        if let Some(reporter) = (*instance).reporter.as_ref() {
            (reporter.report)(request, &report_of(&thought));
        }
        OK
    })
}

unsafe extern "C" fn analyze(
    instance: *mut Instance,
    request: *const Request,
    report: ReportFn,
    context: *mut c_void,
) -> i32 {
    think(instance, request).map_or(FAILED, |thought| {
        report(context, &report_of(&thought));
        OK
    })
}

unsafe extern "C" fn get_extension(name: *const c_char) -> *const c_void {
    static ANALYSIS: Analysis =
        Analysis { struct_size: size_of::<Analysis>() as u32, reserved: 0, analyze };
    match CStr::from_ptr(name).to_bytes() {
        b"fiveline.analysis/1" => (&ANALYSIS as *const Analysis).cast(),
        _ => null(),
    }
}

static AI: Ai = Ai {
    struct_size: size_of::<Ai>() as u32,
    rank: 500, // its place in the level row: Rookie is 100, Master 400
    id: ID.as_ptr(),
    name: NAME.as_ptr(),
    description: DESCRIPTION.as_ptr(),
    sizes: (1 << 23) - (1 << 9), // bit n: it plays on n by n
    rules: 0b11111,              // all five
    flags: DETERMINISTIC as u32,
    reserved: 0,
    create,
    destroy,
    choose_move,
    get_extension,
};

static PLUGIN: Plugin = Plugin {
    struct_size: size_of::<Plugin>() as u32,
    abi_version: 1,
    ai_count: 1,
    theme_count: 0,
    ais: &[&AI],
    themes: null(),
    get_extension: null(),
};

#[no_mangle]
pub extern "C" fn fiveline_plugin_entry() -> *const Plugin {
    &PLUGIN
}
