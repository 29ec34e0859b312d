# Model-written; not reviewed by a clinician.
name: Iron poisoning
synonyms: [Iron overdose, Iron toxicity, Acute iron poisoning, Ferrous sulfate overdose]
icd10cm: T45.4X1A
urgency: emergency
department: emergency
summary: >-
  A toddler gets into a pregnant mother's prenatal vitamins or iron tablets and within hours has abdominal pain,
  vomiting with blood and dark or bloody diarrhea. After a deceptive quiet phase come lethargy, tachycardia, hypotension
  and high anion gap metabolic acidosis, then liver injury and coagulopathy. Abdominal radiograph shows radiopaque
  tablets in the stomach, and serum iron is very high.
per_100k: 1
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.3, young: 0.15, middle: 0.03, old: 0.02}
female_share: 0.55
course: [hours]
findings:
  iron_supplement: 0.7
  overdose: 0.8
  vomiting: 0.9
  haematemesis: 0.5
  abdominal_pain: 0.7
  diarrhoea: 0.55
  gastrointestinal_bleeding: 0.45
  melaena: 0.25
  fatigue: 0.4
  confusion: 0.3
  tachycardia: 0.6
  hypotension: 0.4
  tachypnoea: 0.35
  metabolic_acidosis: 0.6
  raised_anion_gap: 0.5
  radiopaque_tablets: 0.45
  raised_serum_iron: 0.5
  raised_transaminases: 0.2
  leucocytosis: 0.35
  hyperglycaemia: 0.25
  fever: 0.05
settled_by: [Serum iron at four to six hours, Abdominal radiograph, Blood gas]
treatments: [medication, supportive]
