# Model-written; not reviewed by a clinician.
name: Haemoglobin Barts hydrops fetalis
synonyms: [Hemoglobin Barts hydrops fetalis, Alpha thalassemia major, Hemoglobin Barts disease, Hb Barts syndrome,
  Homozygous alpha thalassemia]
icd10cm: D56.0
urgency: emergency
department: paediatrics
summary: >-
  A fetus or newborn of Southeast Asian parents who both have microcytosis is stillborn or gravely ill at birth, with
  generalized edema, ascites, pleural effusions, extreme pallor and a large liver, spleen and placenta. There is
  profound microcytic anemia with nucleated red cells and a negative antiglobulin test. Electrophoresis shows
  gamma-chain tetramers in place of fetal and adult hemoglobin.
per_100k: 0.1
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  hydrops_fetalis: 0.92
  haemoglobin_h: 0.92
  severe_anaemia: 0.92
  microcytosis: 0.7
  pallor: 0.75
  ascites: 0.65
  hepatosplenomegaly: 0.75
  asian_ancestry: 0.75
  family_anaemia: 0.5
  polyhydramnios: 0.4
  nucleated_red_cells: 0.7
  cxr.effusion: 0.4
  respiratory_distress: 0.6
  direct_coombs: 0.02
settled_by: [Haemoglobin electrophoresis, Alpha-globin gene testing]
treatments: [supportive]
