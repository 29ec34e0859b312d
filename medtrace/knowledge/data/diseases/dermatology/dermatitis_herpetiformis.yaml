# Model-written; not reviewed by a clinician.
name: Dermatitis herpetiformis
synonyms: [Duhring disease]
icd10cm: L13.0
urgency: routine
department: dermatology
summary: >-
  A young or middle-aged adult has recurrent, intensely itchy, burning clusters of small vesicles and papules placed
  symmetrically on the elbows, knees, buttocks and scalp, mostly scratched open. There may be bloating, loose greasy
  stools, weight loss or iron deficiency. Tissue transglutaminase antibodies are present. Biopsy shows neutrophilic
  microabscesses and granular IgA at the tips of the dermal papillae.
per_100k: 1.5
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.42
course: [weeks, months, years]
findings:
  itching: 0.97
  vesicles: 0.88
  grouped_vesicles: 0.6
  extensor_rash: 0.85
  papules: 0.55
  excoriations: 0.6
  leg_rash: 0.45
  dx.coeliac_disease: 0.3
  diarrhoea: 0.35
  bloating: 0.25
  weight_loss: 0.18
  low_haemoglobin: 0.2
  gluten_trigger: 0.15
  coeliac_antibodies: 0.78
  dermal_papillae_iga: 0.92
  villous_atrophy: 0.55
  subepidermal_blister: 0.4
  fever: 0.01
  crusting: 0.4
settled_by: [Perilesional biopsy with direct immunofluorescence, Tissue transglutaminase IgA]
treatments: [lifestyle, medication]
