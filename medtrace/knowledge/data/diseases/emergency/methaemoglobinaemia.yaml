# Model-written; not reviewed by a clinician.
name: Methaemoglobinaemia
synonyms: [Methemoglobinemia, Acquired methemoglobinemia, Cytochrome b5 reductase deficiency,
  Congenital methemoglobinemia]
icd10cm: D74.9
urgency: emergency
department: emergency
summary: >-
  Soon after benzocaine spray for endoscopy, dapsone, nitrites or nitrate-rich well water, a patient turns blue-gray
  with headache, dizziness, fatigue and shortness of breath. The lungs are clear. Pulse oximetry stays near 85 percent
  and does not improve with oxygen, although the arterial oxygen tension is normal. Drawn blood is chocolate brown, and
  co-oximetry shows raised methemoglobin.
per_100k: 0.6
age: {newborn: 0.6, infant: 1, child: 0.4, teen: 0.4, young: 0.7, middle: 0.7, old: 0.7}
female_share: 0.5
course: [hours, days]
findings:
  local_anaesthetic: 0.35
  oxidant_drug: 0.4
  dapsone: 0.25
  recent_endoscopy: 0.2
  nitrate: 0.08
  sulfonamide: 0.08
  cyanosis: 0.92
  oxygen_unresponsive_cyanosis: 0.45
  hypoxaemia: 0.85
  refractory_hypoxaemia: 0.3
  dyspnoea: 0.65
  headache: 0.45
  dizziness: 0.35
  fatigue: 0.4
  confusion: 0.25
  tachycardia: 0.55
  tachypnoea: 0.45
  chocolate_blood: 0.5
  raised_methaemoglobin: 0.5
  cxr.no_finding: 0.7
  crackles: 0.02
  fever: 0.03
  seizure: 0.05
  syncope: 0.08
  coma: 0.05
settled_by: [Methaemoglobin by co-oximetry]
treatments: [medication, supportive]
