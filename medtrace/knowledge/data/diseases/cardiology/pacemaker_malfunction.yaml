# Model-written; not reviewed by a clinician.
name: Pacemaker malfunction
synonyms: [Pacemaker failure, Pacemaker lead failure, Pacemaker lead dislodgement, Pacemaker battery depletion,
  Implantable cardioverter-defibrillator malfunction, ICD malfunction]
icd10cm: T82.111A
urgency: urgent
department: cardiology
implies: cardiac_device
summary: >-
  A patient with a pacemaker has dizziness, fainting, fatigue or a pulse below the set rate. The ECG shows failure to
  pace, capture or sense, and interrogation finds a lead or battery fault.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.002, young: 0.02, middle: 0.12, old: 1}
female_share: 0.45
course: [hours, days, weeks]
findings:
  cardiac_device: 0.98
  dizziness: 0.55
  bradycardia: 0.55
  syncope: 0.35
  fatigue: 0.4
  palpitations: 0.28
  dyspnoea: 0.3
  high_grade_av_block: 0.3
  fever: 0.01
settled_by: [ECG, Device interrogation, Chest X-ray]
treatments: [interventional]
