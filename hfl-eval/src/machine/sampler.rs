//! Profiling by looking at the stack now and then.
//!
//! A sample watches one step: where it is, what it allocates, and how much of that outlives the
//! next collection. It stands for all the steps since the sample before.

use std::ops::Range;

use hfl_load::Site;
use rustc_hash::FxHashMap;

use super::Machine;

/// How many frames a sample looks at, and how many a look at a full stack does.
const DEPTH: usize = 200;
const FULL_DEPTH: usize = 100_000;
/// The most words that an ordinary step allocates.
const ORDINARY: u64 = 64;
/// Samples get further apart as a run goes on: by one step for this many, up to a limit.
const STEPS_PER_GAP: u64 = 4000;
const WIDEST_GAP: u64 = 4000;

/// What was spent somewhere.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// Steps.
    pub steps: u64,
    /// Bytes of heap that were taken.
    pub allocated: u64,
    /// Thunks that outlived a collection.
    pub lasting_thunks: u64,
    /// Other objects that did.
    pub lasting_data: u64,
}

/// What a profiled run spent, and where.
#[derive(Clone, Debug, Default)]
pub struct Samples {
    /// The counted expressions on the stack, innermost first, and what was spent under them.
    pub stacks: FxHashMap<Vec<Site>, Cost>,
    /// The most bytes of heap that were found to be alive.
    pub peak_heap: u64,
    /// The expression that the most frames were waiting for when the run stopped.
    pub waiting: Option<Site>,
}

pub(super) struct Sampler {
    samples: Samples,
    /// The step after which to look again.
    pub due: u64,
    first_step: u64,
    last_step: u64,
    watched: Option<Watched>,
    /// The steps whose objects have not met a collection yet.
    young: Vec<Watched>,
}

struct Watched {
    stack: Vec<Site>,
    weight: u64,
    addresses: Range<usize>,
}

impl Sampler {
    /// Ends the watch on a step, now that allocation has come to an address.
    fn finish_watching(&mut self, next: usize) {
        let Some(mut watched) = self.watched.take() else { return };
        watched.addresses.end = next;
        // A rare step that builds a long list would drown the others if it stood for thousands.
        let words = watched.addresses.len() as u64;
        watched.weight = (watched.weight * words.min(ORDINARY) / words.max(1)).max(1);
        let cost = self.samples.stacks.get_mut(&watched.stack).expect("its steps were counted");
        cost.allocated += watched.weight * bytes(watched.addresses.len());
        self.young.push(watched);
    }

    /// The steps to let pass. They vary, so as not to keep time with a loop.
    fn gap(&self, step: u64) -> u64 {
        let widest = ((step - self.first_step) / STEPS_PER_GAP).min(WIDEST_GAP);
        (step.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) % (widest + 1)
    }
}

fn bytes(words: usize) -> u64 {
    (words * size_of::<u64>()) as u64
}

impl Machine {
    /// Starts to profile. Only counted code is told apart.
    pub fn start_sampling(&mut self) {
        let step = self.steps();
        self.sampler = Some(Box::new(Sampler {
            samples: Samples::default(),
            due: step,
            first_step: step,
            last_step: step,
            watched: None,
            young: Vec::new(),
        }));
    }

    /// Ends profiling, with the stack as the run left it.
    pub fn take_samples(&mut self) -> Samples {
        let samples = self.sampler.take().map(|sampler| sampler.samples).unwrap_or_default();
        let mut frames = FxHashMap::<Site, usize>::default();
        for site in self.stack.instructions().take(FULL_DEPTH).filter_map(|pc| self.site_of(pc)) {
            *frames.entry(site).or_default() += 1;
        }
        let waiting = frames.into_iter().max_by_key(|&(site, count)| (count, site));
        Samples { waiting: waiting.map(|(site, _)| site), ..samples }
    }

    /// Sees what a collection kept. A thunk is put down to the expression that it would evaluate.
    pub(super) fn sample_survivors(&mut self, alive: Option<usize>) {
        let Some(mut sampler) = self.sampler.take() else { return };
        let Sampler { samples, watched, young, .. } = &mut *sampler;
        samples.peak_heap = samples.peak_heap.max(bytes(alive.unwrap_or(0)));
        *watched = None;
        for Watched { stack, weight, addresses } in young.drain(..) {
            for code in self.heap.survivors_among(addresses) {
                let slot = code.and_then(|code| self.linker.slots.get(code as usize));
                let own = slot.and_then(|slot| self.site_of(slot.entry as usize));
                let cost = samples
                    .stacks
                    .entry(own.into_iter().chain(stack.clone()).collect())
                    .or_default();
                *if code.is_some() { &mut cost.lasting_thunks } else { &mut cost.lasting_data } +=
                    weight;
            }
        }
        self.sampler = Some(sampler);
    }

    pub(super) fn sample(&mut self) {
        let step = self.steps();
        let Some(mut sampler) = self.sampler.take_if(|sampler| sampler.due < step) else { return };
        let was_watching = sampler.watched.is_some();
        sampler.finish_watching(self.heap.next);
        sampler.due = step + if was_watching { sampler.gap(step) } else { 0 };
        if sampler.due == step {
            let (stack, weight) = (self.counted_stack(), step - sampler.last_step);
            sampler.samples.stacks.entry(stack.clone()).or_default().steps += weight;
            sampler.last_step = step;
            sampler.watched = Some(Watched { stack, weight, addresses: self.heap.next..0 });
        }
        self.sampler = Some(sampler);
    }

    /// A tail call into a library leaves no frame of the caller's, so the newest code stands in.
    fn counted_stack(&self) -> Vec<Site> {
        let mut stack = Vec::new();
        for site in self.stack.instructions().take(DEPTH).filter_map(|pc| self.site_of(pc)) {
            if !stack.contains(&site) {
                stack.push(site);
            }
        }
        if stack.is_empty() { Vec::from_iter(self.newest_site()) } else { stack }
    }
}
