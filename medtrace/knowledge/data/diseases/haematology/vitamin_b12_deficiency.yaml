# Model-written; not reviewed by a clinician.
name: Vitamin B12 deficiency
synonyms: [B12 deficiency, Cobalamin deficiency, Vitamin B12 deficiency anemia, Subacute combined degeneration,
  Subacute combined degeneration of the spinal cord, Megaloblastic anemia due to B12 deficiency]
icd10cm: E53.8
urgency: routine
department: haematology
summary: >-
  A vegan, an older adult on metformin or acid suppression, or a patient after gastric or ileal surgery has fatigue,
  pallor, a sore smooth tongue, symmetric tingling in the feet, unsteadiness in the dark and forgetfulness. Vibration
  and position sense are lost, with a positive Romberg sign and extensor plantars. There is macrocytic anemia with
  hypersegmented neutrophils, low B12, and raised methylmalonic acid and homocysteine.
per_100k: 80
age: {newborn: 0.01, infant: 0.04, child: 0.02, teen: 0.08, young: 0.25, middle: 0.55, old: 1}
female_share: 0.58
course: [months]
findings:
  fatigue: 0.7
  pallor: 0.45
  paraesthesia: 0.6
  numbness: 0.45
  proprioception_loss: 0.5
  romberg_sign: 0.3
  ataxia: 0.35
  babinski_sign: 0.12
  absent_ankle_reflex: 0.2
  memory_loss: 0.25
  glossitis: 0.35
  low_haemoglobin: 0.75
  macrocytosis: 0.8
  hypersegmented_neutrophils: 0.45
  low_b12: 0.65
  raised_mma: 0.4
  raised_homocysteine: 0.35
  raised_ldh: 0.25
  pancytopenia: 0.1
  vegan_diet: 0.2
  gastric_surgery: 0.14
  ileal_resection: 0.08
  metformin: 0.15
  ppi: 0.15
  nitrous_oxide: 0.03
  dorsal_column_signal: 0.05
  microcytosis: 0.01
  fever: 0.02
settled_by: [Serum B12 and methylmalonic acid, Blood count and film]
treatments: [medication]
