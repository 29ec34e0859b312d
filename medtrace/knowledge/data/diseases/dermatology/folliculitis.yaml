# Model-written; not reviewed by a clinician.
name: Folliculitis
synonyms: [Bacterial folliculitis, Hot tub folliculitis, Pseudomonas folliculitis, Superficial folliculitis]
icd10cm: L73.9
urgency: routine
department: dermatology
summary: >-
  After shaving, sweating under tight clothes or soaking in a hot tub, a well patient has crops of small, itchy or
  tender red papules and pustules, each centered on a hair follicle, on the beard area, thighs, buttocks or trunk
  beneath a swimsuit. There are no comedones. Culture grows Staphylococcus aureus or Pseudomonas aeruginosa.
per_100k: 300
age: {newborn: 0, infant: 0.1, child: 0.4, teen: 0.9, young: 1, middle: 0.6, old: 0.3}
female_share: 0.45
course: [days, weeks]
findings:
  follicular_lesions: 0.8
  pustules: 0.88
  papules: 0.72
  itching: 0.62
  shaving_or_hot_tub: 0.5
  swimming_pool_exposure: 0.15
  truncal_rash: 0.45
  leg_rash: 0.35
  skin_erythema: 0.55
  painful_skin_lesion: 0.35
  staph_aureus: 0.35
  pseudomonas: 0.18
  fever: 0.07
  comedones: 0.02
settled_by: [Clinical diagnosis]
treatments: [antibiotics, lifestyle]
