from medtrace.batch.run import run_batch
from medtrace.readers.manifest import read_rows
from medtrace.readers.results import read_results


def test_every_row_ends_as_a_result_and_earlier_results_are_kept(agent, ecg_file, tmp_path):
    (tmp_path / "m.csv").write_text(
        f"id,ecg,note,ask\na,{ecg_file},,\nb,gone.hea,,\nc,,Cough.,scurvyy\nd,,Water the tomatoes.,\n"
    )
    for _ in range(2):
        statuses = run_batch(agent, read_rows(tmp_path / "m.csv"), tmp_path / "out", None, lambda result: None)
    results = read_results(tmp_path / "out" / "results.jsonl")
    assert [(one.id, one.status) for one in results] == [
        ("a", "diagnosed"),
        ("b", "failed"),
        ("c", "failed"),
        ("d", "not_assessed"),
    ]
    assert statuses["failed"] == 2
    assert "gone.hea: no such file" in results[1].reason
    assert read_results(tmp_path / "out" / "results.earlier-1.jsonl") == results
