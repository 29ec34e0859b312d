# Model-written; not reviewed by a clinician.
name: Colorectal polyp
synonyms: [Colonic adenoma, Colorectal adenoma, Adenomatous colonic polyp, Colon polyp, Juvenile polyp]
icd10cm: K63.5
urgency: routine
department: gastroenterology
term: colonic_polyp
summary: >-
  An adult over 50 who feels well has a positive stool occult blood test or small amounts of painless rectal bleeding; a
  large villous lesion may cause mucous diarrhea and hypokalemia. Weight and examination are normal. Colonoscopy shows
  one or a few pedunculated or sessile polyps, with tubular or villous glands and dysplasia that does not invade.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.01, young: 0.08, middle: 0.8, old: 1}
female_share: 0.42
course: [months, years]
findings:
  colonic_polyp: 0.98
  faecal_occult_blood: 0.4
  painless_rectal_bleeding: 0.22
  mucus_in_stool: 0.08
  family_colon_cancer: 0.18
  smoking: 0.32
  obesity: 0.3
  low_haemoglobin: 0.1
  weight_loss: 0.02
  abdominal_pain: 0.06
  polyposis: 0.01
settled_by: [Colonoscopy with polypectomy]
treatments: [interventional, observation]
