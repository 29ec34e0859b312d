# Model-written; not reviewed by a clinician.
name: Alcoholic hepatitis
synonyms: [Alcoholic steatohepatitis, Alcohol-associated hepatitis, Acute alcoholic hepatitis]
icd10cm: K70.10
urgency: urgent
department: gastroenterology
implies: known_hepatitis
summary: >-
  A middle-aged heavy drinker, often after a recent increase in intake, develops jaundice, anorexia, low fever and right
  upper quadrant pain with a large tender liver and sometimes ascites. AST is more than twice ALT and both are under
  500, with raised GGT, bilirubin, INR, neutrophils and MCV. Biopsy shows fat, ballooned hepatocytes, Mallory bodies and
  neutrophils.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.35
course: [days, weeks]
findings:
  alcohol_excess: 0.98
  jaundice: 0.82
  ruq_pain: 0.55
  ruq_tenderness: 0.6
  hepatomegaly: 0.75
  fever: 0.42
  appetite_loss: 0.58
  nausea: 0.5
  fatigue: 0.55
  ascites: 0.4
  spider_naevi: 0.32
  raised_transaminases: 0.95
  ast_over_alt: 0.85
  raised_ggt: 0.65
  raised_bilirubin: 0.88
  prolonged_pt: 0.55
  leucocytosis: 0.55
  macrocytosis: 0.5
  low_albumin: 0.45
  mallory_bodies: 0.3
  hepatic_steatosis: 0.42
  transaminases_over_1000: 0.01
  dilated_bile_ducts: 0.01
settled_by: [Liver tests and INR, Liver ultrasound]
treatments: [lifestyle, supportive, medication]
