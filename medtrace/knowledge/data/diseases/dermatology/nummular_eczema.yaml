# Model-written; not reviewed by a clinician.
name: Nummular eczema
synonyms: [Discoid eczema, Nummular dermatitis]
icd10cm: L30.0
urgency: routine
department: dermatology
summary: >-
  An adult with dry skin, often in winter, has several intensely itchy, round, coin-shaped erythematous plaques on the
  lower legs, arms or trunk. They ooze and crust at first, then become dry and scaly across their whole surface. The
  patient is otherwise well. Potassium hydroxide scraping is negative, and biopsy shows spongiotic dermatitis.
per_100k: 60
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.2, young: 0.6, middle: 1, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  rash: 0.95
  coin_shaped_lesions: 0.85
  itching: 0.92
  skin_plaques: 0.7
  skin_scaling: 0.65
  dry_skin: 0.55
  leg_rash: 0.6
  skin_erythema: 0.65
  eczematous_rash: 0.45
  crusting: 0.3
  weeping_skin: 0.3
  well_demarcated_lesion: 0.4
  atopy: 0.25
  spongiosis: 0.5
  koh_hyphae: 0.01
settled_by: [Clinical diagnosis, Potassium hydroxide scraping]
treatments: [medication, lifestyle]
