# Model-written; not reviewed by a clinician.
name: Hepatitis A
synonyms: [Acute hepatitis A, Hepatitis A virus infection, Viral hepatitis A, HAV infection]
icd10cm: B15.9
urgency: urgent
department: gastroenterology
is_a: acute_viral_hepatitis
summary: >-
  Two to six weeks after travel to a developing country, raw shellfish or day care contact, an unvaccinated patient has
  abrupt fever, nausea, vomiting, anorexia and right upper quadrant pain, then dark urine, pale stools and jaundice.
  Smokers lose their taste for cigarettes. The liver is enlarged and tender. Transaminases exceed 1000 and anti-HAV IgM
  is positive.
per_100k: 4
age: {newborn: 0, infant: 0.05, child: 0.7, teen: 0.8, young: 1, middle: 0.5, old: 0.2}
female_share: 0.46
course: [days, weeks]
findings:
  jaundice: 0.8
  dark_urine: 0.68
  fatigue: 0.78
  appetite_loss: 0.72
  nausea: 0.78
  vomiting: 0.55
  fever: 0.68
  ruq_pain: 0.58
  ruq_tenderness: 0.58
  hepatomegaly: 0.62
  pale_stool: 0.3
  diarrhoea: 0.22
  itching: 0.18
  foreign_travel: 0.6
  latin_america_exposure: 0.28
  raw_seafood: 0.18
  suspect_food: 0.22
  marked_transaminases: 0.94
  transaminases_over_1000: 0.7
  raised_bilirubin: 0.85
  hepatitis_a_igm: 0.88
  hbsag: 0.01
  dilated_bile_ducts: 0.01
settled_by: [Anti-HAV IgM, Liver tests and INR]
treatments: [supportive]
