# Model-written; not reviewed by a clinician.
name: Pyoderma gangrenosum
synonyms: [Ulcerative pyoderma gangrenosum, Peristomal pyoderma gangrenosum]
icd10cm: L88
urgency: urgent
department: dermatology
summary: >-
  An adult with inflammatory bowel disease, rheumatoid arthritis or a blood disorder has a tender pustule or nodule,
  usually on the shin after minor trauma, that breaks down into a rapidly enlarging, very painful ulcer with a purulent
  base and an undermined violaceous border. Cultures are sterile, antibiotics fail and debridement makes it larger.
  Biopsy shows a dense neutrophilic infiltrate.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.6
course: [days, weeks]
findings:
  skin_ulcer: 0.97
  leg_ulcer: 0.75
  undermined_ulcer: 0.78
  painful_skin_lesion: 0.88
  changing_skin_lesion: 0.45
  pathergy: 0.3
  pustules: 0.35
  purulent_skin_drainage: 0.4
  skin_necrosis: 0.3
  dx.ulcerative_colitis: 0.28
  dx.crohn_disease: 0.2
  dx.rheumatoid_arthritis: 0.12
  bloody_diarrhoea: 0.15
  neutrophilic_dermatosis: 0.75
  raised_esr: 0.55
  fever: 0.18
  inflammatory_bowel_disease: 0.35
settled_by: [Biopsy of the ulcer edge with cultures]
treatments: [medication, immunotherapy]
