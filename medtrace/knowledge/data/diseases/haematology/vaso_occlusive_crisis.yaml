# Model-written; not reviewed by a clinician.
name: Sickle cell vaso-occlusive crisis
synonyms: [Vaso-occlusive crisis, Sickle cell crisis, Sickle cell pain crisis, Acute vaso-occlusive episode, Sickle cell
  dactylitis, Acute painful sickle episode, Sickle crisis, Sickle pain crisis, Vaso-occlusive pain crisis]
icd10cm: D57.00
urgency: emergency
department: haematology
is_a: sickle_cell_anaemia
summary: >-
  A child or young adult with sickle cell disease has sudden severe pain in the back, long bones, chest wall or abdomen,
  like earlier attacks, after dehydration, cold, exertion or infection. Infants have symmetric tender swelling of the
  hands and feet. There is bony tenderness, tachycardia and little fever. Hemoglobin is near baseline with high
  reticulocytes and sickled cells; the chest film is clear.
per_100k: 25
age: {newborn: 0, infant: 0.3, child: 0.8, teen: 1, young: 1, middle: 0.25, old: 0.02}
female_share: 0.5
course: [hours, days]
findings:
  sickle_cell_disease: 0.88
  bone_pain: 0.7
  back_pain: 0.5
  leg_pain: 0.45
  pain_crises: 0.6
  abdominal_pain: 0.25
  dactylitis: 0.15
  african_ancestry: 0.75
  low_haemoglobin: 0.93
  reticulocytosis: 0.8
  sickle_cells: 0.65
  jaundice: 0.35
  tachycardia: 0.5
  fever: 0.25
  leucocytosis: 0.5
  hydroxyurea: 0.35
  dehydration: 0.25
  hypoxaemia: 0.04
  cxr.infiltration: 0.02
settled_by: [Clinical diagnosis, Blood count with reticulocytes]
treatments: [medication, supportive]
