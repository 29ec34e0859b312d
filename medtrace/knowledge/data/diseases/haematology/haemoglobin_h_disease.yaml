# Model-written; not reviewed by a clinician.
name: Haemoglobin H disease
synonyms: [Hemoglobin H disease, HbH disease, Alpha thalassemia intermedia, Three-gene deletion alpha thalassemia]
icd10cm: D56.0
urgency: routine
department: haematology
is_a: anaemia
implies: known_thalassaemia
summary: >-
  A child or young adult of Southeast Asian ancestry has lifelong pallor, fatigue and mild jaundice that worsen with
  infection, with an enlarged spleen and gallstones. There is moderate microcytic hypochromic hemolytic anemia with
  target cells, high reticulocytes and normal or high ferritin. Supravital staining shows golf-ball inclusions, and
  electrophoresis shows a fast band of beta-chain tetramers.
per_100k: 0.6
age: {newborn: 0.2, infant: 0.6, child: 1, teen: 0.6, young: 0.5, middle: 0.1, old: 0.02}
female_share: 0.5
course: [months, years]
findings:
  low_haemoglobin: 0.98
  microcytosis: 0.97
  haemoglobin_h: 0.92
  target_cells: 0.7
  hypochromia: 0.7
  reticulocytosis: 0.75
  splenomegaly: 0.7
  jaundice: 0.45
  pallor: 0.7
  fatigue: 0.7
  asian_ancestry: 0.7
  raised_indirect_bilirubin: 0.6
  heinz_bodies: 0.25
  family_anaemia: 0.4
  gallstones: 0.2
  low_ferritin: 0.02
  raised_hba2: 0.01
settled_by: [Haemoglobin electrophoresis, Alpha-globin gene testing]
treatments: [supportive]
