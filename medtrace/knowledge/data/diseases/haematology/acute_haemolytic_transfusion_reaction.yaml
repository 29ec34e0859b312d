# Model-written; not reviewed by a clinician.
name: Acute haemolytic transfusion reaction
synonyms: [Acute hemolytic transfusion reaction, ABO incompatibility reaction, ABO-incompatible transfusion, AHTR,
  Immediate hemolytic transfusion reaction]
icd10cm: T80.910A
urgency: emergency
department: haematology
summary: >-
  Within minutes to an hour of starting a red cell transfusion, a patient develops fever, chills, flank or back pain,
  burning at the infusion site, dyspnea and dread, with hypotension, tachycardia and red-brown urine. Oozing from lines
  and oliguria may follow. Plasma is pink, haptoglobin is low, LDH and bilirubin are high, and the direct antiglobulin
  test is positive.
per_100k: 0.7
age: {newborn: 0.05, infant: 0.05, child: 0.15, teen: 0.25, young: 0.7, middle: 0.9, old: 1}
female_share: 0.52
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.88
  fever: 0.85
  chills: 0.72
  flank_pain: 0.52
  back_pain: 0.38
  dark_urine: 0.58
  haematuria: 0.35
  hypotension: 0.62
  tachycardia: 0.78
  dyspnoea: 0.35
  direct_coombs: 0.88
  raised_ldh: 0.85
  low_haptoglobin: 0.82
  raised_indirect_bilirubin: 0.6
  puncture_site_oozing: 0.25
  oliguria: 0.3
  raised_creatinine: 0.4
  urticaria: 0.03
  bilateral_infiltrates: 0.03
settled_by: [Direct antiglobulin test and repeat crossmatch, Plasma free haemoglobin]
treatments: [supportive]
