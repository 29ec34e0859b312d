# Model-written; not reviewed by a clinician.
name: Choledocholithiasis
synonyms: [Common bile duct stones, Choledocolithiasis, Retained bile duct stone]
icd10cm: K80.50
urgency: urgent
department: gastroenterology
implies: bile_duct_stone
summary: >-
  An adult with gallstones or a previous cholecystectomy has prolonged right upper quadrant or epigastric pain with
  nausea, followed by jaundice, dark urine and pale stools, without fever. Conjugated bilirubin, alkaline phosphatase
  and GGT are raised, with an early rise in transaminases. Ultrasound shows a dilated common bile duct, and MRCP shows a
  stone within it.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.62
course: [hours, days]
findings:
  ruq_pain: 0.85
  epigastric_pain: 0.35
  colicky_pain: 0.35
  jaundice: 0.72
  dark_urine: 0.48
  pale_stool: 0.32
  itching: 0.2
  nausea: 0.65
  vomiting: 0.45
  ruq_tenderness: 0.58
  fatty_food_trigger: 0.25
  cholecystectomy: 0.16
  obesity: 0.4
  raised_direct_bilirubin: 0.78
  raised_alp: 0.85
  raised_ggt: 0.55
  raised_transaminases: 0.68
  gallstones: 0.72
  dilated_bile_ducts: 0.85
  bile_duct_stone: 0.68
  fever: 0.06
  leucocytosis: 0.14
  weight_loss: 0.04
settled_by: [Abdominal ultrasound, MRCP or endoscopic ultrasound]
treatments: [interventional, surgery]
