# Model-written; not reviewed by a clinician.
name: Isopropanol poisoning
synonyms: [Isopropyl alcohol poisoning, Isopropyl alcohol ingestion, Rubbing alcohol ingestion,
  Isopropanol intoxication]
icd10cm: T51.2X1A
urgency: urgent
department: emergency
summary: >-
  A person with alcohol dependence drinks rubbing alcohol or hand sanitizer and is deeply intoxicated, with slurred
  speech, ataxia, stupor and a fruity acetone breath. Abdominal pain, vomiting and hematemesis are common, and
  hypotension marks a large dose. There is a raised osmolar gap with ketones in blood and urine, but bicarbonate, anion
  gap and glucose are normal.
per_100k: 1.5
age: {newborn: 0, infant: 0.05, child: 0.4, teen: 0.3, young: 0.8, middle: 1, old: 0.3}
female_share: 0.4
course: [hours]
findings:
  isopropanol_exposure: 0.6
  alcohol_excess: 0.65
  confusion: 0.85
  reduced_consciousness: 0.45
  ataxia: 0.45
  dysarthria: 0.45
  fruity_breath: 0.4
  vomiting: 0.55
  abdominal_pain: 0.45
  haematemesis: 0.15
  hypotension: 0.15
  raised_osmolar_gap: 0.6
  raised_serum_osmolality: 0.5
  ketosis: 0.75
  ketonuria: 0.5
  raised_anion_gap: 0.04
  metabolic_acidosis: 0.05
settled_by: ["Osmolar gap, ketones and blood gas"]
treatments: [supportive]
