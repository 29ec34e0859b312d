# No closer look and no case retrieval. Boxes, the verifier and the ledger stay.
disabled_tools: [closer_look, case_retrieval]
