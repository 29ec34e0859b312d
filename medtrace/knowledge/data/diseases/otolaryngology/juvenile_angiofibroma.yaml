# Model-written; not reviewed by a clinician.
name: Juvenile nasopharyngeal angiofibroma
synonyms: [Nasopharyngeal angiofibroma, Juvenile angiofibroma, JNA]
icd10cm: D10.6
urgency: urgent
department: otolaryngology
summary: >-
  An adolescent boy has months of progressive one-sided nasal obstruction and recurrent, profuse, painless nosebleeds.
  There may be a nasal voice, blocked ear, cheek swelling or anemia. Endoscopy shows a smooth, red-purple vascular mass
  at the back of the nose. CT shows an intensely enhancing mass widening the pterygopalatine fossa and bowing the
  posterior wall of the maxillary sinus.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0.15, teen: 1, young: 0.12, middle: 0.002, old: 0}
female_share: 0.01
course: [months]
findings:
  epistaxis: 0.9
  nasal_obstruction: 0.92
  nasopharyngeal_mass: 0.96
  episodic_symptoms: 0.5
  mouth_breathing: 0.35
  headache: 0.25
  facial_swelling: 0.2
  conductive_hearing_loss: 0.15
  middle_ear_effusion: 0.15
  anosmia: 0.2
  proptosis: 0.1
  low_haemoglobin: 0.28
  snoring: 0.25
  cervical_lymphadenopathy: 0.02
  fever: 0.02
  easy_bruising: 0.01
settled_by: [Contrast CT or MRI, Nasal endoscopy without biopsy]
treatments: [surgery, interventional]
