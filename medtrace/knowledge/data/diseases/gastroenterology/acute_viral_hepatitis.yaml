# Model-written; not reviewed by a clinician.
name: Acute viral hepatitis
synonyms: [Acute infectious hepatitis]
icd10cm: B17.9
urgency: urgent
department: gastroenterology
implies: known_viral_hepatitis
summary: >-
  After travel, unsafe food, a new sexual partner or needle exposure, a young adult has a week of malaise, low fever,
  anorexia, nausea and right upper quadrant discomfort, followed by dark urine, pale stools and jaundice. The liver is
  enlarged and tender. ALT and AST exceed 1000, with ALT higher, and bilirubin is raised. The bile ducts are normal on
  ultrasound.
per_100k: 5
age: {newborn: 0, infant: 0.005, child: 0.08, teen: 0.5, young: 1, middle: 0.5, old: 0.2}
female_share: 0.45
course: [days, weeks]
findings:
  jaundice: 0.8
  dark_urine: 0.65
  fatigue: 0.8
  malaise: 0.55
  appetite_loss: 0.7
  nausea: 0.72
  vomiting: 0.42
  fever: 0.55
  ruq_pain: 0.55
  ruq_tenderness: 0.58
  hepatomegaly: 0.58
  pale_stool: 0.25
  foreign_travel: 0.32
  sexual_risk: 0.22
  injection_drug_use: 0.18
  marked_transaminases: 0.92
  transaminases_over_1000: 0.65
  raised_bilirubin: 0.85
  hepatitis_a_igm: 0.3
  hbsag: 0.25
  dilated_bile_ducts: 0.01
  ast_over_alt: 0.05
settled_by: [Viral hepatitis serology, Liver tests and INR]
treatments: [supportive]
