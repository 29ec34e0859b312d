# Model-written; not reviewed by a clinician.
name: Iron deficiency anaemia
synonyms: [Iron deficiency anemia, Iron deficiency, Iron-deficiency anemia, IDA,
  Microcytic anemia due to iron deficiency, Anemia due to chronic blood loss, Sideropenic anemia]
icd10cm: D50.9
urgency: routine
department: haematology
is_a: anaemia
summary: >-
  A menstruating or pregnant woman, a toddler drinking much cow's milk, or an older adult with occult gastrointestinal
  blood loss has months of fatigue, exertional dyspnea and craving for ice. Examination shows conjunctival pallor, spoon
  nails and angular cheilitis. Hemoglobin and MCV are low with high red cell distribution width, low ferritin, low iron,
  high total iron-binding capacity and hypochromic microcytes.
per_100k: 900
age: {newborn: 0.01, infant: 0.6, child: 0.5, teen: 0.6, young: 1, middle: 0.8, old: 0.9}
female_share: 0.72
course: [weeks, months]
findings:
  low_haemoglobin: 0.97
  microcytosis: 0.88
  fatigue: 0.82
  pallor: 0.65
  exertional_dyspnoea: 0.38
  dizziness: 0.25
  palpitations: 0.15
  pica: 0.22
  koilonychia: 0.1
  angular_cheilitis: 0.08
  glossitis: 0.08
  heavy_periods: 0.28
  faecal_occult_blood: 0.15
  low_ferritin: 0.9
  low_serum_iron: 0.88
  raised_tibc: 0.78
  low_transferrin_saturation: 0.88
  raised_rdw: 0.8
  hypochromia: 0.65
  thrombocytosis: 0.2
  excess_cow_milk: 0.06
  vegan_diet: 0.07
  nsaid: 0.12
  pregnancy: 0.08
  raised_ferritin: 0.01
  splenomegaly: 0.02
  jaundice: 0.01
  urge_to_move_legs: 0.18
  hair_loss: 0.16
  nail_changes: 0.14
settled_by: [Ferritin and iron studies, Blood count with film, Search for the source of blood loss]
treatments: [medication, lifestyle]
