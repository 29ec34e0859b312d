# Model-written; not reviewed by a clinician.
name: Splenic sequestration crisis
synonyms: [Acute splenic sequestration, Sequestration crisis, Splenic sequestration]
icd10cm: D57.02
urgency: emergency
department: haematology
is_a: sickle_cell_anaemia
summary: >-
  An infant or young child with sickle cell disease suddenly becomes pale, weak and lethargic, with left upper quadrant
  pain and abdominal fullness. The spleen is tender and rapidly enlarging, and there is tachycardia progressing to
  hypovolemic shock. Hemoglobin is at least 2 g/dL below baseline, reticulocytes are high and platelets are low.
per_100k: 1
age: {newborn: 0, infant: 1, child: 0.7, teen: 0.06, young: 0.03, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  sickle_cell_disease: 0.88
  splenomegaly: 0.97
  severe_anaemia: 0.85
  reticulocytosis: 0.88
  thrombocytopenia: 0.7
  pallor: 0.88
  tachycardia: 0.85
  hypotension: 0.45
  luq_pain: 0.5
  luq_tenderness: 0.5
  abdominal_distension: 0.4
  fatigue: 0.65
  african_ancestry: 0.7
  sickle_cells: 0.5
  low_reticulocytes: 0.02
settled_by: [Blood count with reticulocytes, Abdominal examination]
treatments: [supportive, surgery]
