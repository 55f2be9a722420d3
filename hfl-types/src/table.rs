//! A table whose first rows may live in an image and be decoded on first use.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Rows are cached by the page, so that opening an image allocates almost nothing.
const PAGE: usize = 64;
const WORD: usize = size_of::<u32>();

type Page<T> = Box<[OnceLock<Box<T>>; PAGE]>;

/// Rows numbered from zero. A clone shares every row with its original.
pub struct Table<T> {
    image: Arc<Image<T>>,
    /// Rows of the image that have since been changed.
    patches: FxHashMap<usize, Arc<T>>,
    added: Vec<Arc<T>>,
}

/// The rows of a table that are not those of its image.
#[derive(Serialize, Deserialize)]
pub(crate) struct Changes<T> {
    patches: FxHashMap<usize, Arc<T>>,
    added: Vec<Arc<T>>,
}

/// A row count, one more offset than that, and each row's postcard bytes.
struct Image<T> {
    rows: usize,
    offsets: &'static [u8],
    bytes: &'static [u8],
    pages: Box<[OnceLock<Page<T>>]>,
}

impl<T> Image<T> {
    fn new(rows: usize, offsets: &'static [u8], bytes: &'static [u8]) -> Self {
        let pages = (0..rows.div_ceil(PAGE)).map(|_| OnceLock::new()).collect();
        Image { rows, offsets, bytes, pages }
    }
}

impl<T: DeserializeOwned> Image<T> {
    fn get(&self, index: usize) -> &T {
        let page =
            self.pages[index / PAGE].get_or_init(|| Box::new([const { OnceLock::new() }; PAGE]));
        page[index % PAGE].get_or_init(|| {
            let row = &self.bytes[word(self.offsets, index)..word(self.offsets, index + 1)];
            postcard::from_bytes(row).expect("an image is read by the build that wrote it")
        })
    }
}

fn word(bytes: &[u8], index: usize) -> usize {
    u32::from_le_bytes(bytes.as_chunks::<WORD>().0[index]) as usize
}

impl<T> Table<T> {
    /// Opens the table that [`write`](Self::write) put at the front of `image`, and moves past it.
    pub fn open(image: &mut &'static [u8]) -> Self {
        let rows = word(image, 0);
        let (offsets, rest) = image[WORD..].split_at((rows + 1) * WORD);
        let (bytes, rest) = rest.split_at(word(offsets, rows));
        *image = rest;
        Table { image: Arc::new(Image::new(rows, offsets, bytes)), ..Table::default() }
    }

    pub(crate) fn changes(&self) -> Changes<T> {
        Changes { patches: self.patches.clone(), added: self.added.clone() }
    }

    pub(crate) fn restore(&mut self, changes: Changes<T>) {
        (self.patches, self.added) = (changes.patches, changes.added);
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.image.rows + self.added.len()
    }

    /// Whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a row and returns its number.
    pub fn push(&mut self, row: T) -> u32 {
        self.added.push(Arc::new(row));
        (self.len() - 1) as u32
    }
}

impl<T: DeserializeOwned> Table<T> {
    /// The row with this number. Panics if there is none.
    pub fn get(&self, index: usize) -> &T {
        match index.checked_sub(self.image.rows) {
            Some(index) => &self.added[index],
            None => self.patches.get(&index).map_or_else(|| self.image.get(index), Arc::as_ref),
        }
    }

    /// The row with this number, copied first if it is shared.
    pub fn get_mut(&mut self, index: usize) -> &mut T
    where
        T: Clone,
    {
        Arc::make_mut(match index.checked_sub(self.image.rows) {
            Some(index) => &mut self.added[index],
            None => {
                self.patches.entry(index).or_insert_with(|| Arc::new(self.image.get(index).clone()))
            }
        })
    }

    /// Replaces the row numbered `at`, or with `None` adds one. Returns the row's number.
    pub(crate) fn put(&mut self, at: Option<u32>, row: T) -> u32
    where
        T: Clone,
    {
        let Some(at) = at else { return self.push(row) };
        *self.get_mut(at as usize) = row;
        at
    }

    /// Every row, in order. This decodes the whole image.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Appends the table's image to `image`.
    pub fn write(&self, image: &mut Vec<u8>)
    where
        T: Serialize,
    {
        image.extend((self.len() as u32).to_le_bytes());
        image.extend(0u32.to_le_bytes());
        let mut bytes = Vec::new();
        for row in self.iter() {
            bytes = postcard::to_extend(row, bytes).expect("rows are plain data");
            image.extend((bytes.len() as u32).to_le_bytes());
        }
        image.extend(bytes);
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table {
            image: Arc::new(Image::new(0, &[], &[])),
            patches: FxHashMap::default(),
            added: Vec::new(),
        }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Table {
            image: self.image.clone(),
            patches: self.patches.clone(),
            added: self.added.clone(),
        }
    }
}

impl<T> FromIterator<T> for Table<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        Table { added: rows.into_iter().map(Arc::new).collect(), ..Table::default() }
    }
}
