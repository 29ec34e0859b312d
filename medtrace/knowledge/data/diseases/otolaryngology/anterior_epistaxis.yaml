# Model-written; not reviewed by a clinician.
name: Anterior epistaxis
synonyms: [Kiesselbach plexus bleeding]
icd10cm: R04.0
urgency: routine
department: otolaryngology
is_a: nosebleed
summary: >-
  Blood runs from one nostril after nose picking, a cold or dry air, and stops when the nose is pinched. A bleeding
  point is seen on the front of the septum. There is no bruising or bleeding elsewhere, though older patients often take
  anticoagulants.
per_100k: 200
age: {newborn: 0, infant: 0.1, child: 0.8, teen: 0.5, young: 0.25, middle: 0.4, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  epistaxis: 0.99
  sudden_onset: 0.55
  episodic_symptoms: 0.35
  hypertension: 0.35
  anticoagulant_use: 0.18
  antiplatelet: 0.18
  recent_viral_illness: 0.15
  easy_bruising: 0.03
  thrombocytopenia: 0.02
  hypotension: 0.01
  posterior_nasal_bleeding: 0.08
settled_by: [Anterior rhinoscopy, Blood count and clotting tests if heavy or recurrent]
treatments: [supportive, interventional]
