"""Opens an ONNX graph so that it takes little memory, and no processor time between runs."""

from pathlib import Path
from typing import Any

from voicegm.packages import onnx_runtime


def open_session(graph: Path | bytes, threads: int, weights: Path | None = None) -> Any:
    """`weights` is the folder of the files that a graph given as bytes refers to."""
    runtime = onnx_runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning between the steps of a run is quicker than sleeping. Between runs it would only waste power.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Shapes change with every run, so a remembered plan would never be used again.
    options.enable_mem_pattern = False
    # An arena is barely faster, and keeps for good what the longest clip needed.
    options.enable_cpu_mem_arena = False
    # In the order written. The default order keeps the results of many layers waiting in memory.
    options.execution_order = runtime.ExecutionOrder.PRIORITY_BASED
    # Its errors are raised too, and are then told in our own words.
    options.log_severity_level = 4
    if weights:
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(weights))
    return runtime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
