//! To and from NumPy. It is imported when the first array is needed, so the command starts quickly.

use mdl_core::{Maze, MazeError};
use mdl_ops::array::Array;
use numpy::ndarray::IntoDimension;
use numpy::{Element, PyArray, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::errors::refuse;
use crate::values::Any;

/// The values become the array's own, without a copy.
pub fn array<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: impl IntoDimension,
) -> PyResult<Any<'py>> {
    // Where NumPy is missing, the `numpy` crate would panic.
    static NUMPY: PyOnceLock<()> = PyOnceLock::new();
    NUMPY.get_or_try_init(py, || py.import("numpy").map(drop))?;
    let shape = shape.into_dimension();
    let array = numpy::ndarray::Array::from_shape_vec(shape, values).map_err(refuse)?;
    Ok(PyArray::from_owned_array(py, array).into_any())
}

pub fn shape_of(maze: &Maze) -> [usize; 2] {
    [maze.rows() as usize, maze.cols() as usize]
}

/// For an array that is handed out again and again.
pub fn read_only(array: Any) -> PyResult<Py<PyAny>> {
    array.call_method1(pyo3::intern!(array.py(), "setflags"), (false,))?;
    Ok(array.unbind())
}

/// An array or nested lists, of any type that holds whole numbers and in any memory order.
pub struct Numbers<'py> {
    values: PyReadonlyArray2<'py, i64>,
    pub are_bools: bool,
}

impl<'py> Numbers<'py> {
    pub fn new(given: &Any<'py>) -> PyResult<Self> {
        let py = given.py();
        let numpy = py.import("numpy")?;
        let uneven = |_| refuse("the rows of an array must be equally long");
        let mut array = numpy.call_method1("asarray", (given,)).map_err(uneven)?;
        let shape: Vec<u64> = array.getattr("shape")?.extract()?;
        let [rows, cols] = shape[..] else {
            return Err(refuse(format!(
                "an array needs 2 dimensions, and this has {}",
                shape.len()
            )));
        };
        if rows == 0 || cols == 0 {
            return Err(refuse(MazeError::Empty));
        }
        if rows.saturating_mul(cols) > Maze::MAX_CELLS {
            return Err(refuse(MazeError::TooManyCells));
        }

        let dtype = array.getattr("dtype")?;
        let kind: char = dtype.getattr("kind")?.extract()?;
        let is_whole = match kind {
            'b' | 'i' | 'u' => true,
            'f' => {
                let is_finite = numpy
                    .call_method1("isfinite", (&array,))?
                    .call_method0("all")?
                    .is_truthy()?;
                let rounded = numpy.call_method1("rint", (&array,))?;
                is_finite
                    && numpy
                        .call_method1("array_equal", (&array, rounded))?
                        .is_truthy()?
            }
            _ => false,
        };
        if !is_whole {
            return Err(refuse(format!(
                "an array must hold whole numbers or bools, and this has other {dtype}"
            )));
        }
        // A number that is too large for 64 bits with a sign must not turn into a wall.
        if kind == 'f' || kind == 'u' {
            let wide =
                array.call_method1("astype", (if kind == 'f' { "float64" } else { "uint64" },))?;
            let least = if kind == 'f' { -(1_i64 << 62) } else { 0 };
            array = wide.call_method1("clip", (least, 1_i64 << 62))?;
        }
        let plain = numpy.call_method1("require", (array, "int64", ["C", "A"]))?;
        Ok(Self {
            values: plain.cast_into::<PyArray2<i64>>()?.try_readonly()?,
            are_bools: kind == 'b',
        })
    }

    pub fn array(&self) -> PyResult<Array<'_>> {
        let shape = self.values.shape();
        Ok(Array {
            rows: shape[0] as u32,
            cols: shape[1] as u32,
            values: self.values.as_slice()?,
        })
    }
}
