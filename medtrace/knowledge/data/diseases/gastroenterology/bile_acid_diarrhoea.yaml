# Model-written; not reviewed by a clinician.
name: Bile acid diarrhoea
synonyms: [Bile acid diarrhea, Bile acid malabsorption, Bile salt diarrhea, Postcholecystectomy diarrhea]
icd10cm: K90.89
urgency: routine
department: gastroenterology
summary: >-
  After cholecystectomy or resection of the terminal ileum, an adult has persistent watery diarrhea with urgency, mostly
  after meals, and occasional incontinence. There is no blood or fever and little weight loss. Inflammatory markers,
  stool cultures and colonoscopy are normal, and the diarrhea settles promptly on a bile acid binder.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.62
course: [weeks, months]
findings:
  chronic_diarrhoea: 0.9
  watery_diarrhoea: 0.8
  cholecystectomy: 0.5
  ileal_resection: 0.38
  dx.crohn_disease: 0.25
  tenesmus: 0.4
  worse_after_meals: 0.35
  colicky_pain: 0.35
  bloating: 0.35
  faecal_incontinence: 0.18
  steatorrhoea: 0.18
  normal_endoscopy: 0.35
  fever: 0.01
  bloody_diarrhoea: 0.01
settled_by: [SeHCAT scan or serum C4, Trial of cholestyramine]
treatments: [medication]
