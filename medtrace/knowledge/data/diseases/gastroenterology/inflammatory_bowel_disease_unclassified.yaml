# Model-written; not reviewed by a clinician.
name: Inflammatory bowel disease
synonyms: [Indeterminate colitis]
icd10cm: K52.3
urgency: urgent
department: gastroenterology
term: inflammatory_bowel_disease
summary: >-
  A young adult has weeks of diarrhea with blood, cramps and weight loss, and a raised calprotectin. Endoscopy shows
  chronic inflammation that is not yet classified.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.5
course: [weeks, months]
findings:
  chronic_diarrhoea: 0.8
  abdominal_pain: 0.72
  bloody_diarrhoea: 0.55
  weight_loss: 0.45
  raised_faecal_calprotectin: 0.8
  raised_crp: 0.6
  low_haemoglobin: 0.4
  colonic_wall_thickening: 0.4
settled_by: [Colonoscopy with biopsies, Stool culture]
treatments: [medication, immunotherapy, surgery]
