# Model-written; not reviewed by a clinician.
name: Obstructive jaundice
synonyms: [Biliary obstruction, Biliary stricture, Bile duct obstruction]
icd10cm: K83.1
urgency: urgent
department: gastroenterology
implies: jaundice
summary: >-
  Jaundice comes with dark urine, pale stools and itching. Bilirubin and alkaline phosphatase are high, and imaging
  shows dilated bile ducts, from a cause still to be found.
per_100k: 12
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.5
course: [days, weeks]
findings:
  jaundice: 0.95
  dark_urine: 0.7
  pale_stool: 0.55
  itching: 0.45
  raised_direct_bilirubin: 0.85
  raised_alp: 0.92
  dilated_bile_ducts: 0.88
  weight_loss: 0.35
  fever: 0.08
settled_by: [Ultrasound, MRCP or CT]
treatments: [interventional, surgery]
