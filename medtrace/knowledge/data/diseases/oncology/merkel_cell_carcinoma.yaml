# Model-written; not reviewed by a clinician.
name: Merkel cell carcinoma
synonyms: [Primary cutaneous neuroendocrine carcinoma, Merkel cell tumor]
icd10cm: C4A.9
urgency: urgent
department: oncology
summary: >-
  An elderly, fair-skinned or immunosuppressed person has a painless, firm, shiny, red or violet dome-shaped nodule on
  the sun-exposed head, neck or arm that has grown rapidly over weeks. Regional nodes may be enlarged. Biopsy shows
  sheets of small round blue cells with neuroendocrine markers and dot-like cytokeratin 20 staining.
per_100k: 0.7
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.01, middle: 0.15, old: 1}
female_share: 0.37
course: [weeks, months]
findings:
  skin_nodule: 0.95
  changing_skin_lesion: 0.82
  violaceous_lesions: 0.45
  face_lesion_site: 0.48
  sun_exposure: 0.55
  fair_skin: 0.35
  immunosuppression: 0.18
  lymphadenopathy: 0.28
  neuroendocrine_histology: 0.8
  small_round_blue_cells: 0.65
  painful_skin_lesion: 0.05
  sun_exposed_distribution: 0.78
settled_by: [Skin biopsy with immunohistochemistry]
treatments: [surgery, radiotherapy, immunotherapy]
