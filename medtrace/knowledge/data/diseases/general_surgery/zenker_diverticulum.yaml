# Model-written; not reviewed by a clinician.
name: Zenker diverticulum
synonyms: [Pharyngeal pouch, Pharyngoesophageal diverticulum, Hypopharyngeal diverticulum]
icd10cm: K22.5
urgency: routine
department: general_surgery
summary: >-
  An elderly man has months of difficulty starting a swallow, foul breath and regurgitation of undigested food hours
  after meals or when lying down. He coughs and chokes while eating, hears gurgling in the throat and may have had
  aspiration pneumonia. A soft neck swelling is sometimes felt. Barium swallow shows a posterior outpouching just above
  the cricopharyngeus.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.35
course: [months, years]
findings:
  dysphagia: 0.9
  solid_dysphagia: 0.4
  undigested_food_regurgitation: 0.8
  halitosis: 0.7
  neck_gurgling: 0.35
  cough: 0.45
  choking: 0.25
  globus: 0.25
  neck_mass: 0.2
  recurrent_chest_infections: 0.2
  weight_loss: 0.25
  hoarseness: 0.12
  pharyngeal_pouch_seen: 0.9
  bird_beak: 0.01
settled_by: [Barium swallow with videofluoroscopy]
treatments: [surgery, interventional]
