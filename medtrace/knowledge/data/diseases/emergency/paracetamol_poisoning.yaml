# Model-written; not reviewed by a clinician.
name: Paracetamol poisoning
synonyms: [Acetaminophen poisoning, Acetaminophen overdose, Acetaminophen toxicity, Paracetamol overdose, Paracetamol
  toxicity, Tylenol overdose, Acetaminophen hepatotoxicity, Tylenol ingestion]
icd10cm: T39.1X1A
urgency: emergency
department: emergency
summary: >-
  A teenager or young adult with depression swallows a bottle of acetaminophen, or a heavy drinker takes repeated large
  doses for pain. The first day brings only nausea, vomiting, pallor and sweating. After one to three days there is
  right upper quadrant pain and tenderness, with AST and ALT in the thousands, prolonged INR, jaundice and confusion.
  The serum acetaminophen level is raised; the liver shows centrilobular necrosis.
per_100k: 30
age: {newborn: 0.01, infant: 0.05, child: 0.2, teen: 1, young: 0.8, middle: 0.35, old: 0.15}
female_share: 0.65
course: [hours, days]
findings:
  paracetamol: 0.85
  overdose: 0.8
  suicide_attempt: 0.55
  known_depression: 0.4
  alcohol_excess: 0.2
  nausea: 0.7
  vomiting: 0.65
  ruq_pain: 0.4
  ruq_tenderness: 0.35
  raised_paracetamol_level: 0.7
  raised_transaminases: 0.55
  transaminases_over_1000: 0.35
  prolonged_pt: 0.35
  jaundice: 0.2
  raised_bilirubin: 0.3
  confusion: 0.15
  sweating: 0.15
  raised_lactate: 0.15
  raised_creatinine: 0.12
  centrilobular_necrosis: 0.05
  fever: 0.03
settled_by: [Serum paracetamol level at four hours or later, Transaminases and INR]
treatments: [medication, supportive]
