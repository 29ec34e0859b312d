# Model-written; not reviewed by a clinician.
name: Alpha thalassaemia trait
synonyms: [Alpha thalassemia trait, Alpha thalassemia minor, Alpha-thalassemia minima, Alpha thalassemia carrier]
icd10cm: D56.3
urgency: routine
department: haematology
implies: known_thalassaemia
summary: >-
  A well person of Southeast Asian or African ancestry is found on routine or prenatal testing to have microcytosis with
  little or no anemia, unchanged by iron. The red cell count is high and distribution width normal. Ferritin and iron
  studies are normal, the smear shows target cells, and hemoglobin electrophoresis is normal. Gene testing shows two
  alpha-globin deletions.
per_100k: 20
age: {newborn: 0.05, infant: 0.3, child: 0.7, teen: 0.7, young: 1, middle: 0.3, old: 0.1}
female_share: 0.58
course: [years]
findings:
  microcytosis: 0.98
  low_haemoglobin: 0.7
  hypochromia: 0.6
  target_cells: 0.5
  normal_electrophoresis: 0.85
  asian_ancestry: 0.5
  african_ancestry: 0.3
  family_anaemia: 0.35
  fatigue: 0.2
  iron_supplement: 0.25
  haemoglobin_h: 0.3
  raised_hba2: 0.01
  low_ferritin: 0.03
  raised_rdw: 0.12
  severe_anaemia: 0.01
  splenomegaly: 0.02
settled_by: [Alpha-globin gene testing, Haemoglobin electrophoresis and ferritin]
treatments: [observation]
