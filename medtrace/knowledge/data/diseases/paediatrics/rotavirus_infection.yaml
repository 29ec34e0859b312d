# Model-written; not reviewed by a clinician.
name: Rotavirus gastroenteritis
synonyms: [Rotavirus infection, Rotaviral enteritis, Rotavirus]
icd10cm: A08.0
urgency: urgent
department: paediatrics
is_a: viral_gastroenteritis
summary: >-
  An unvaccinated infant or toddler in day care has, in winter, fever and vomiting followed by several days of profuse
  watery, nonbloody diarrhea. The child is irritable or lethargic with sunken eyes and fontanelle, dry mucous membranes
  and few wet diapers. Metabolic acidosis may develop. Stool has no leukocytes and rotavirus antigen is positive.
per_100k: 60
age: {newborn: 0.15, infant: 1, child: 0.5, teen: 0.02, young: 0.01, middle: 0.01, old: 0.02}
female_share: 0.47
course: [days]
findings:
  watery_diarrhoea: 0.95
  profuse_diarrhoea: 0.42
  vomiting: 0.85
  fever: 0.68
  dehydration: 0.7
  sunken_fontanelle: 0.22
  few_wet_nappies: 0.35
  irritability: 0.35
  fatigue: 0.35
  tachycardia: 0.5
  sick_contact: 0.55
  unvaccinated: 0.42
  metabolic_acidosis: 0.22
  rotavirus_test: 0.58
  bloody_diarrhoea: 0.01
  faecal_leucocytes: 0.02
settled_by: [Stool rotavirus antigen or PCR]
treatments: [supportive]
