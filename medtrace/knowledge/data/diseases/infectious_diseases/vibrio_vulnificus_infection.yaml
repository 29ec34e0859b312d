# Model-written; not reviewed by a clinician.
name: Vibrio vulnificus infection
synonyms: [Vibrio vulnificus sepsis, Vibrio vulnificus wound infection]
icd10cm: A28.8
urgency: emergency
department: infectious_diseases
summary: >-
  A man with cirrhosis, heavy alcohol use or hemochromatosis eats raw oysters or cuts himself in warm seawater. Within a
  day or two he has fever, chills, vomiting, diarrhea and rapidly spreading, very painful swelling and redness of a
  limb, with hemorrhagic bullae and necrosis. Septic shock follows quickly. Blood and wound cultures grow a curved,
  lactose-fermenting gram-negative rod.
per_100k: 0.08
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.04, young: 0.25, middle: 1, old: 0.9}
female_share: 0.15
course: [hours, days]
findings:
  fever: 0.9
  chills: 0.6
  haemorrhagic_bullae: 0.65
  spreading_erythema: 0.6
  skin_necrosis: 0.35
  lower_limb_pain: 0.5
  hypotension: 0.55
  tachycardia: 0.8
  diarrhoea: 0.35
  vomiting: 0.35
  raw_seafood: 0.55
  seawater_exposure: 0.45
  skin_break: 0.4
  liver_disease: 0.55
  alcohol_excess: 0.4
  dx.haemochromatosis: 0.1
  leucocytosis: 0.6
  raised_lactate: 0.55
  vibrio: 0.9
  positive_blood_culture: 0.65
settled_by: [Blood and wound culture]
treatments: [antibiotics, surgery, supportive]
