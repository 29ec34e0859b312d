# Model-written; not reviewed by a clinician.
name: Familial adenomatous polyposis
synonyms: [FAP, Gardner syndrome, Turcot syndrome, Familial polyposis coli, Adenomatous polyposis coli]
icd10cm: D13.91
urgency: urgent
department: gastroenterology
summary: >-
  A teenager or young adult whose parent had colon cancer at an early age has rectal bleeding, diarrhea or anemia, or
  comes for screening. Jaw osteomas, extra teeth, epidermoid cysts, desmoid tumors, pigmented retinal patches or a brain
  tumor may be present. Colonoscopy shows hundreds to thousands of adenomatous polyps, and there is a germline APC
  mutation.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.15, teen: 1, young: 0.8, middle: 0.12, old: 0.01}
female_share: 0.5
course: [months, years]
findings:
  polyposis: 0.95
  family_colon_cancer: 0.75
  family_cancer: 0.75
  rectal_bleeding: 0.55
  diarrhoea: 0.3
  abdominal_pain: 0.28
  low_haemoglobin: 0.35
  faecal_occult_blood: 0.35
  jaw_osteomas: 0.35
  bony_mass: 0.12
  subcutaneous_nodules: 0.15
  brain_mass: 0.06
  weight_loss: 0.18
  hamartomatous_polyps: 0.01
  perioral_pigmentation: 0.01
settled_by: [Colonoscopy, APC gene testing]
treatments: [surgery, observation]
